#include "textures/album.h"
#include "textures/pattern.h"

namespace farfell::art {
namespace {

Shades clods(Seed seed) {
  return strewn(
      seed,
      {{".454. 44443 44332 .2211", "544. 4432 .22.", ".44. 4444 3432 .12.", "22. 222 .2."}, 15});
}

Picture withPebbles(Shades earth, const Ramp& earthRamp, Seed seed, int count) {
  const Shades pebbles = strew(Shades{kClear}, {"54 32", "43", ".54 432"}, scatter(seed, count));
  for (const Point p : kPixels) {
    if (pebbles[p + kUp] != kClear) earth[p] = 1;
  }
  return paint(pebbles, {0x5c4c48, 0x8e7c6a, 0xb8a890}, paint(earth, earthRamp));
}

/// Crests that the wind has left, bright to windward.
constexpr Sprite kRipples = R"(
    3333445443333223
    3344422224433333
    4422233332244554
    2233333333322222
    3333344333333333
    4433422333445443
    2244333344222124
    3322334422333332
    3333333233333333
    3455443333334433
    4221224433442244
    2333332243223322
    3333333333333333
    3334433333455433
    4442233344222244
    2223333332333322)";

Shades drifts(Seed seed) {
  return strewn(seed, {{".4554. 443333 ..3222", ".444 43.. ", "2..2 .22.", "54. .22"}, 14, 1.5F});
}

Shades turf() {
  return strewn(3, {{"5... 44.5 .444 .22.", "..5 .44 .42 22.", "4.. 44. .42", ".5. 44. 422 .1.",
                     "2.. 22. .22"},
                    25});
}

Shades cushions(Seed seed) {
  return strewn(
      seed, {.sprites = {".454. 45443 34332 .221.", ".54. 4443 .321"}, .count = 17, .ground = 2});
}

Shades needleLitter() {
  return strewn(2, {{"55.. 2244 ..22", "..45 442. 22..", "454 .22", "4. 52 42", "21"}, 21});
}

Shades shingle() {
  return strewn(1, {.sprites = {".54. 5443 4332 .11.", "43. 332 .11", ".65 543 11.", "443 332 .1."},
                    .count = 21,
                    .ground = 2});
}

constexpr Sprite kGrassFringe = R"(
    3454344534434543
    4443443443344434
    3433432433443324
    3323321332332213
    22.221.22122.1.2
    1..11..21.1....1
    ....1..1........)";

constexpr Sprite kLitterFringe = R"(
    4534453443544354
    3423342334233423
    2312231223122312
    11.111..11..11.1
    ....1....1......)";

/// Darkens the earth just below a fringe, so that the fringe seems to overhang it.
Shades beneath(const Shades& fringe, Shades earth) {
  for (const Point p : kPixels) {
    if (fringe[p] == kClear && fringe[p + kUp] != kClear) earth[p] = kDarkest;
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
  album.add("grass_block_top", paintGrey(turf(), 206, 11));
  album.add("grass_block_side", paint(beneath(fringe, dirt), earth));
  album.add("grass_block_side_overlay", paintGrey(fringe, 202, 12));

  const Ramp litter{0x463024, 0x6c4a2a, 0x9c7038};
  const Shades mat = drawn(kLitterFringe);
  album.add("podzol_top", paint(needleLitter(), litter));
  album.add("podzol_side", paint(mat, litter, paint(beneath(mat, dirt), earth)));

  album.add("sand", paint(drawn(kRipples), {0xceb584, 0xe2ce9a, 0xf2e2b0}));
  album.add("red_sand", paint(drawn(kRipples), {0xaa582e, 0xc6723a, 0xde904e}));
  album.add("snow", paint(drifts(1), {0xd0dcf0, 0xedf2f9, 0xffffff}));
  album.add("ash", paint(drifts(4), {0x3e3c44, 0x504d50, 0x66615e}));
  album.add("clay", paint(drifts(6), {0x868c9e, 0x9ea4b0, 0xb8bac0}));
  album.add("mud", paint(drifts(3), {0x32282a, 0x4c3e36, 0x6c5a48}));
  album.add("moss_block", paint(cushions(2), {0x35522c, 0x5a7c30, 0x8aa840}));
  album.add("gravel", paint(shingle(), {0x5a565c, 0x88827e, 0xb4aca0}));
}

}  // namespace farfell::art
