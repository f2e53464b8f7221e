#include <algorithm>

#include "textures/album.h"
#include "textures/mosaic.h"

namespace farfell::art {
namespace {

constexpr Sprite kCobbles = R"(
    aaaaa.bbbb..ccc.
    aaaaa.bbbbb.ccc.
    aaaaa.bbbbb.cc..
    .aaa...bbb.....d
    d....ee....ff.dd
    dd.eeeeee.fff.dd
    dd.eeeeee.fff.dd
    d..eeeeee.ff...d
    .g..eeee....hh..
    ggg......hhhhhh.
    gggg.iii.hhhhhh.
    gggg.iiii.hhhhh.
    .gg.iiiii..hh...
    ....iiii.j....kk
    k.a.....jjj.c..k
    .aaaa.b.....cc..)";

constexpr Sprite kCracks = R"(
    .....0..........
    .....0+.........
    ....0+..........
    ....00+.......-.
    ...0+.0+.....0+.
    ..-+...-....0+..
    ............0+..
    ................
    .........0+.....
    ..........0+....
    ..........00+...
    -0.......0+.0-..
    .+0......0+.+...
    ..0+....0+......
    ..00....0+......)";

constexpr Sprite kMetalPlate = R"(
    5666666666666654
    6444444444444431
    6463445544446321
    6431455444543121
    6444554445443321
    6445544454433321
    6455444544333321
    6454445443333321
    6444454433333421
    6444544333334321
    6444443333343321
    6444433333433321
    6463333333336321
    6431333333333121
    5322222222222221
    4111111111111110)";

constexpr Sprite kLamp = R"(
    feeeeeeeeeeeeeed
    edccccccccccccdb
    ecd1222222221dcb
    ec123333333321cb
    ec233444444332cb
    ec234455554432cb
    ec234556655432cb
    ec234566665432cb
    ec234566665432cb
    ec234556655432cb
    ec234455554432cb
    ec233444444332cb
    ec123333333321cb
    ecd1222222221dcb
    edccccccccccccdb
    dbbbbbbbbbbbbbba)";

/// Moss takes hold in the joints, and spreads from them in patches.
Picture mossy(const Shades& masonry, const Ramp& ramp, Seed seed) {
  const Shades grown = calmest(seed, [&](Seed variation) {
    const Field damp = clouds(variation, 5, 5);
    const Field hold = Field::of([&](Point p) {
      return damp[p] + (std::min(masonry[p], masonry[p + kUp]) <= 1 ? 0.25F : 0);
    });
    return clustered(posterise(hold, 0, {2, 1}));
  });
  const Shades tufts = mottle(seed, 8, 8);
  const Shades moss = Shades::of([&](Point p) {
    if (grown[p] == 0) return kClear;
    return masonry[p] / 3 + tufts[p] - 1 + (1 - grown[p + kUp]) - (1 - grown[p + kDown]);
  });
  return paint(moss, {0x2e482c, 0x5a7c32, 0x94b048}, paint(masonry, ramp));
}

Picture bricks(const Ramp& clay, const Ramp& mortar) {
  const Shades faces = emboss(runningBond(8, 4), 3, {.shadow = 0, .joint = kClear});
  return paint(strew(faces, {"--", "-. --"}, scatter(2, 10)), clay, paint(mottle(1, 6, 6), mortar));
}

Picture glass(const Ramp& ramp, int paneAlpha) {
  Shades glint{kClear};
  stamp(glint, "...66 ..665 .665. 665.. 65...", {2, 2});
  stamp(glint, "..5 .55 55.", {11, 11});
  return Picture::of([&](Point p) {
    const bool lit = std::min(p.x, p.y) == 0;
    const bool shaded = std::max(p.x, p.y) == kSize - 1;
    if (shaded) return withAlpha(ramp[lit ? 3 : 1], 235);
    if (lit) return withAlpha(ramp[p.x + p.y < 7 ? 5 : 4], 235);
    if (glint[p] != kClear)
      return withAlpha(ramp[glint[p]], paneAlpha + (glint[p] == kLightest ? 60 : 35));
    return withAlpha(ramp[kMid], paneAlpha);
  });
}

void addMasonry(Album& album) {
  const Ramp stone{0x4a4c58, 0x808083, 0xb2afa6};
  const Ramp rubble{0x44444e, 0x7d7c7c, 0xaeaaa0};
  const Shades cobbles = emboss(laidOut(kCobbles), 1, {.variety = 0, .joint = 1}, Shades{4});
  album.add("cobblestone", paint(cobbles, rubble));
  album.add("mossy_cobblestone", mossy(cobbles, rubble, 3));

  const Shades dressed = strew(Shades{kMid}, {"444 .44", "22 ", "44", "222"}, scatter(3, 14, 1.5F));
  Shades ashlar = emboss(runningBond(16, 8), 1, {.variety = 0}, dressed);
  album.add("stone_bricks", paint(ashlar, stone));
  album.add("mossy_stone_bricks", mossy(ashlar, stone, 5));
  stamp(ashlar, kCracks);
  album.add("cracked_stone_bricks", paint(ashlar, stone));
  album.add("bricks", bricks({0x70342e, 0xa4543c, 0xcc7e54}, Ramp::around(0xb4a494, 25)));
}

}  // namespace

void addBuilt(Album& album) {
  addMasonry(album);
  album.add("iron_block", paint(kMetalPlate, {{0x7e8498, 0xc6cad0, 0xfcfcf8}}));
  album.add("gold_block", paint(kMetalPlate, {{0xa05a1c, 0xeeb832, 0xfff6b0}}));

  const Ramp bronze{0x2a2028, 0x5c483c, 0xa08660};
  album.add("red_lamp", paint(kLamp, {{0x8a1028, 0xf43c30, 0xffd8b0}, bronze}));
  album.add("green_lamp", paint(kLamp, {{0x0c6238, 0x38d048, 0xeaffc0}, bronze}));
  album.add("blue_lamp", paint(kLamp, {{0x1c2498, 0x3874f8, 0xd0f2ff}, bronze}));

  album.add("glass", glass({0x7ca0b8, 0xc4e2ea, 0xffffff}, 40));
  album.add("red_stained_glass", glass({0x781428, 0xd03434, 0xffa890}, 120));
  album.add("green_stained_glass", glass({0x145836, 0x3ca848, 0xc0f0a0}, 120));
  album.add("blue_stained_glass", glass({0x1c2880, 0x3864d4, 0xa8d4ff}, 120));
}

}  // namespace farfell::art
