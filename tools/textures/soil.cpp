#include "textures/album.h"
#include "textures/mosaic.h"

namespace farfell::art {
namespace {

Shades clods(Seed seed) {
  return strew(mottle(seed, 6, 6), {".45. 4433 .211", "54 32 1.", "44. 332 .1.", "21"},
               scatter(seed, 15));
}

Picture withPebbles(Shades earth, const Ramp& earthRamp, Seed seed, int count) {
  const Shades pebbles = strew(Shades{kClear}, {"54 32", "43", ".54 432"}, scatter(seed, count));
  for (const Point p : kPixels) {
    if (pebbles[p + kUp] != kClear) earth[p] = 1;
  }
  return paint(pebbles, {0x5c4c48, 0x8e7c6a, 0xb8a890}, paint(earth, earthRamp));
}

/// Short crests that the wind has left, bright to windward.
Shades ripples(Seed seed) {
  return strew(Shades{kMid}, {"..454. 44222. 22....", ".44.. 42244 2..22", "4554. .2224", "44 .2"},
               scatter(seed, 13, 1.8F));
}

Shades drifts(Seed seed) {
  return strew(mottle(seed, 6, 8), {".455. 43334 .222.", "54. .22"}, scatter(seed, 8, 1.4F));
}

Shades turf() {
  return strew(mottle(3, 8, 8), {"5.. 4.5 3.4 .12", ".5 45 32", "5. 44 21", ".4 4. 2."},
               scatter(6, 26));
}

Shades cushions(Seed seed) {
  return strew(Shades{2}, {".45. 4543 3432 .21.", ".5. 443 .21", "45 32"}, scatter(seed, 22));
}

Shades needleLitter() {
  return strew(mottle(5, 6, 6), {"5.. 15. .14", "..5 .41 41.", "455 .11", "4 5 1"}, scatter(2, 20));
}

constexpr Sprite kGrassFringe = R"(
    4544345443544534
    3443434334433443
    3332332333323332
    2321231232213221
    121.12.121.12.1.
    .1...1..1...1...
    ........0.......)";

constexpr Sprite kLitterFringe = R"(
    4534453443544354
    3423342334233423
    2312231223122312
    11.111..11..11.1
    ....1....1......)";

Shades drawn(Sprite sprite) {
  Shades shades{kClear};
  stamp(shades, sprite);
  return shades;
}

/// Darkens the earth just below a fringe, so that the fringe seems to overhang it.
Shades beneath(const Shades& fringe, Shades earth) {
  for (const Point p : kPixels) {
    if (fringe[p] != kClear || fringe[p + kUp] != kClear) earth[p] = kDarkest;
  }
  return earth;
}

}  // namespace

void addSoil(Album& album) {
  const Ramp earth{0x5a3c30, 0x856042, 0xae8658};
  const Shades dirt = clods(1);
  album.add("dirt", paint(dirt, earth));
  album.add("coarse_dirt", withPebbles(clods(2), {0x4c342c, 0x77563e, 0xa07a54}, 3, 8));

  const Shades fringe = drawn(kGrassFringe);
  album.add("grass_block_top", paintGrey(turf(), 206, 10));
  album.add("grass_block_side", paint(beneath(fringe, dirt), earth));
  album.add("grass_block_side_overlay", paintGrey(fringe, 202, 14));

  const Ramp litter{0x463024, 0x6c4a2a, 0x9c7038};
  const Shades mat = drawn(kLitterFringe);
  album.add("podzol_top", paint(needleLitter(), litter));
  album.add("podzol_side", paint(mat, litter, paint(beneath(mat, dirt), earth)));

  album.add("sand", paint(ripples(1), {0xc8ae7e, 0xe2ce9a, 0xf6e8b8}));
  album.add("red_sand", paint(ripples(2), {0xaa582e, 0xc6723a, 0xde904e}));
  album.add("snow", paint(drifts(1), {0xd8e2f2, 0xeff4fa, 0xffffff}));
  album.add("ash", paint(drifts(4), {0x3e3c44, 0x504d50, 0x66615e}));
  album.add("clay", paint(drifts(6), {0x868c9e, 0x9ea4b0, 0xb8bac0}));
  album.add("mud", paint(drifts(3), {0x32282a, 0x4c3e36, 0x6c5a48}));
  album.add("moss_block", paint(cushions(2), {0x35522c, 0x5a7c30, 0x8aa840}));
  album.add("gravel", paint(emboss(cells(4, 24), 3, {}), {0x5a565c, 0x88827e, 0xb4aca0}));
}

}  // namespace farfell::art
