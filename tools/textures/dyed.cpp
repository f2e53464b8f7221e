#include <algorithm>

#include "textures/album.h"
#include "textures/mosaic.h"

namespace farfell::art {
namespace {

struct Dye {
  const char* name;
  Colour colour;
};

constexpr std::array<Dye, 16> kDyes{{{"white", 0xe8eae6},
                                     {"light_gray", 0x989892},
                                     {"gray", 0x484d54},
                                     {"black", 0x1c1c24},
                                     {"brown", 0x72482a},
                                     {"red", 0xae2c28},
                                     {"orange", 0xec781c},
                                     {"yellow", 0xf4c42e},
                                     {"lime", 0x72b826},
                                     {"green", 0x4e6e24},
                                     {"cyan", 0x1a8c96},
                                     {"light_blue", 0x42acdc},
                                     {"blue", 0x3440a2},
                                     {"purple", 0x7830ac},
                                     {"magenta", 0xbc46b4},
                                     {"pink", 0xee92ae}}};

/// Two columns of stitches.
constexpr Sprite kKnit = R"(
    42244225
    54354434
    35423542
    24312431
    52244224
    44345435
    35423442
    24312431)";

/// A quarter of a glazed tile: dye, cream and a darker dye.
constexpr Sprite kGlazeQuarter = R"(
    CCC333ee
    CeC33ee4
    CC33ee44
    333ee44C
    33ee44CC
    3ee44eeC
    ee44Cee5
    e44CCC5f)";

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

Shades knitted() {
  const Shades stitches = repeated(kKnit);
  return strew(stitches, {"++ .+", "-. --"}, scatter(5, 10));
}

/// Cast smooth, with a few pores.
Shades cast(Seed seed) { return strew(mottle(seed, 5, 5), {"1 5", "2", "5"}, scatter(seed, 7)); }

Picture glazed(Colour dye) {
  const Picture quarter = paint(kGlazeQuarter, {Ramp::around(dye, 40), Ramp::around(0xdcd2bc, 25),
                                                Ramp::around(Ramp::around(dye, 55)[kDarkest], 20)});
  return Picture::of([&](Point p) {
    return quarter[{std::min(p.x, kSize - 1 - p.x), std::min(p.y, kSize - 1 - p.y)}];
  });
}

void addGlass(Album& album) {
  album.add("glass", glass({0x7ca0b8, 0xc4e2ea, 0xffffff}, 40));
  const auto stained = [&](const std::string& dye, const Ramp& ramp, int alpha = 120) {
    album.add(dye + "_stained_glass", glass(ramp, alpha));
  };
  stained("white", {0xb0b8c8, 0xf0f2f2, 0xffffff});
  stained("light_gray", {0x5c606c, 0x9c9e9e, 0xe4e4e0});
  stained("gray", {0x282a34, 0x50545a, 0xa4a8ac}, 135);
  stained("black", {0x08080e, 0x1c1c24, 0x747884}, 160);
  stained("brown", {0x3c2418, 0x7c5030, 0xd0a878}, 135);
  stained("red", {0x781428, 0xd03434, 0xffa890});
  stained("orange", {0x943c14, 0xf08424, 0xffd498});
  stained("yellow", {0xa07818, 0xf4d438, 0xfffac0});
  stained("lime", {0x3c7818, 0x88d42c, 0xe4ffa8});
  stained("green", {0x145836, 0x3ca848, 0xc0f0a0});
  stained("cyan", {0x0c5068, 0x24a4b0, 0xa8f4ec});
  stained("light_blue", {0x2c64a8, 0x68b8ec, 0xd8f4ff});
  stained("blue", {0x1c2880, 0x3864d4, 0xa8d4ff});
  stained("purple", {0x3c1878, 0x8840cc, 0xdcb0ff});
  stained("magenta", {0x701c78, 0xcc4cc8, 0xffb8f0});
  stained("pink", {0xa84870, 0xf498b8, 0xffe4e8});
}

void addLamps(Album& album) {
  const auto lamp = [&](const std::string& colour, const Ramp& light) {
    album.add(colour + "_lamp", paint(kLamp, {light, {0x2a2028, 0x5c483c, 0xa08660}}));
  };
  lamp("white", {0x98a0b8, 0xe4e8f0, 0xffffff});
  lamp("red", {0x8a1028, 0xf43c30, 0xffd8b0});
  lamp("orange", {0x9c3410, 0xfc8c20, 0xffecb8});
  lamp("yellow", {0xa47010, 0xfcd830, 0xffffd8});
  lamp("green", {0x0c6238, 0x38d048, 0xeaffc0});
  lamp("cyan", {0x0c5878, 0x28d0dc, 0xdcfff8});
  lamp("blue", {0x1c2498, 0x3874f8, 0xd0f2ff});
  lamp("purple", {0x40148c, 0x9848f4, 0xf0d8ff});
  lamp("magenta", {0x7c1478, 0xec40d8, 0xffdcf4});
  lamp("pink", {0xa83c68, 0xfc90b4, 0xfff0ec});
}

}  // namespace

void addDyed(Album& album) {
  Seed seed = 0;
  for (const Dye& dye : kDyes) {
    const std::string name = dye.name;
    album.add(name + "_wool", paint(knitted(), Ramp::around(dye.colour, 20)));
    const Colour set = Ramp::around(dye.colour, 10)[kDarkest];  // Cement dulls a dye.
    album.add(name + "_concrete", paint(cast(++seed), Ramp::around(set, 6)));
    album.add(name + "_glazed_terracotta", glazed(dye.colour));
  }
  addGlass(album);
  addLamps(album);
  const Shades strokes =
      strewn(6, {{"444444. ..44444", "22222", "4444", ".222222 222...."}, 12, 4});
  album.add("paint", paintGrey(strokes, 249, 5));
}

}  // namespace farfell::art
