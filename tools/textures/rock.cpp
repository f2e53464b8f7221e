#include <algorithm>

#include "textures/album.h"
#include "textures/mosaic.h"

namespace farfell::art {
namespace {

/// A weathered face: shallow ledges, lit along their lips and shaded beneath.
constexpr Sprite kLedges = R"(
    3344443322334443
    3444333332234433
    3433333223333332
    3333322114443322
    2332224455444333
    4221344444333334
    4443334433333224
    4433333333222144
    3333223332244543
    3322444221444433
    2214554443343333
    3444443333333222
    3443333333222443
    3333332221455443
    2332244433444333
    2224454333333322)";

/// Interlocking slabs, for rock that splits.
Shades slabs(Seed seed, int count, float stretch) {
  return calmest(seed, [&](Seed variation) {
    const Mosaic pieces = roughened(cells(variation, count, stretch), variation);
    return clustered(emboss(pieces, variation, {}));
  });
}

/// Coarse crystals of a light and a dark mineral.
Shades grains(Seed seed) {
  return strewn(seed, {{"554 44.", ".22 221", "44. 444", "21 22", ".65 44.", "22. .22"}, 24});
}

/// Thin, level beds of fine sediment.
Shades laminae(Seed seed) {
  return strewn(seed, {{".44444. 443....", "22222.. ...2222", "45544 .222.", "2112"}, 13, 3});
}

constexpr Sprite kSandstone = R"(
    5554455555444554
    4444444444334444
    3334433333333343
    3223333222233333
    2112221144122221
    4555444554455444
    4433344443344433
    3333333333333333
    2233332222333222
    4422224444222444
    4444554444445544
    3344443333444433
    3333333333333333
    3322233333222333
    2222222112222222
    1144112551144111)";

Shades columns() {
  const Mosaic shafts = laidOut(R"(
      aaaa.bbb.cccc.dd
      aaaa.bbb.cccc.dd
      aaaa.....cccc.dd
      aaaa.eee.cccc.dd
      aaaa.eee.cccc.dd
      aaaa.eee.cccc.dd
      aaaa.eee.cccc...
      aaaa.eee.cccc.dd
      aaaa.eee.cccc.dd
      aa...eee.cccc.dd
      ..aa.eee.cccc.dd
      aaaa.eee.cccc.dd
      aaaa.bbb...cc.dd
      aaaa.bbb.cc...dd
      aaaa.bbb.cccc.dd
      aaaa.bbb.cccc.dd)");
  return emboss(shafts, 1, {.variety = 0}, mottle(3, 12, 3));
}

/// Cooling plates that glow at their rims, over molten cracks.
Picture magma() {
  const Mosaic plates = parted(cells(5, 7));
  const Shades heat = posterise(clouds(3, 4, 4), 1, {2, 3, 3, 2, 1});
  const Shades crust = emboss(plates, 2, {.joint = kClear});
  return paint(crust, {0x2a1220, 0x52201e, 0x9a3a1c}, paint(heat, {0xa82410, 0xf47a1c, 0xffe680}));
}

/// Sets lumps of a mineral into sockets in the rock.
Picture ore(Shades rock, const Ramp& rockRamp, Seed seed, Sprites lumps, const Ramp& mineral) {
  // An ore block often stands alone in plain stone, so no lump may cross its edge.
  std::vector<Point> sockets{{2, 5}, {7, 2}, {11, 6}, {4, 11}, {10, 11}};
  std::rotate(sockets.begin(), sockets.begin() + pick(seed, 0, 5), sockets.end());
  for (Point& p : sockets) p = p + Point{pick(seed, p.x, 2), pick(seed, p.y + kSize, 2)};
  const Shades vein = strew(Shades{kClear}, lumps, sockets);
  for (const Point p : kPixels) {
    if (vein[p + kUp] != kClear || vein[p + kLeft] != kClear) rock[p] = kDarkest;
  }
  return paint(vein, mineral, paint(rock, rockRamp));
}

void addOres(Album& album, const Shades& rock, const Ramp& rockRamp) {
  const auto add = [&](const char* name, Seed seed, Sprites lumps, const Ramp& mineral) {
    album.add(name, ore(rock, rockRamp, seed, lumps, mineral));
  };
  const Sprites seams{".4532 43211 .110.", "453. 3211", ".53 421 10."};
  const Sprites nuggets{".56. 5543 3321 .11.", "65 42", ".653 5432 21..", "56. 432 .21"};
  const Sprites gems{".6. 564 452 .1.", "65 42", ".65. 6543 .32.", ".6 53 21"};
  add("coal_ore", 1, seams, {0x14141e, 0x2e2e38, 0x666672});
  add("iron_ore", 2, nuggets, {0x6a4038, 0xc0906e, 0xf6dcc0});
  add("copper_ore", 3, nuggets, {0x1e6e62, 0xc86a38, 0xffbe86});
  add("gold_ore", 4, nuggets, {0x8a4c18, 0xe8ae28, 0xfff6a8});
  add("diamond_ore", 5, gems, {0x16608e, 0x3cc8d8, 0xeafffa});
}

void addTerracottas(Album& album) {
  struct Clay {
    const char* name;
    Colour colour;
  };
  Seed seed = 0;
  for (const auto [name, colour] : {Clay{"terracotta", 0xb06c4a},
                                    {"white_terracotta", 0xe0c4a8},
                                    {"orange_terracotta", 0xc87438},
                                    {"yellow_terracotta", 0xd8a04e},
                                    {"red_terracotta", 0xa04a36},
                                    {"brown_terracotta", 0x6e4632},
                                    {"light_gray_terracotta", 0xa68c7c},
                                    {"gray_terracotta", 0x54443e},
                                    {"black_terracotta", 0x30221e},
                                    {"lime_terracotta", 0x7c8a42},
                                    {"green_terracotta", 0x565e34},
                                    {"cyan_terracotta", 0x5a6c6c},
                                    {"light_blue_terracotta", 0x7e80a0},
                                    {"blue_terracotta", 0x50486e},
                                    {"purple_terracotta", 0x7c4c64},
                                    {"magenta_terracotta", 0xa06078},
                                    {"pink_terracotta", 0xba6864}}) {
    album.add(name, paint(laminae(++seed), Ramp::around(colour, 13)));
  }
}

}  // namespace

void addRock(Album& album) {
  const Ramp stone{0x63646b, 0x828283, 0x9e9c98};
  const Shades face = drawn(kLedges);
  album.add("stone", paint(face, stone));
  addOres(album, face, stone);
  album.add("deepslate", paint(slabs(2, 7, 2.2F), {0x2e303c, 0x4c4e57, 0x707178}));
  album.add("bedrock", paint(slabs(3, 10, 1.2F), {0x121018, 0x44424a, 0x86807c}));
  album.add("blackstone", paint(slabs(6, 8, 1.2F), {0x181420, 0x322c36, 0x524a4e}));
  album.add("andesite", paint(grains(4), {0x6a7076, 0x8a8e8c, 0xacaea4}));
  album.add("granite", paint(grains(7), {0x74504e, 0xa47664, 0xd0a68c}));
  album.add("calcite", paint(slabs(8, 6, 1), {0xc2c4cc, 0xe0dfda, 0xf8f5ea}));
  album.add("obsidian", paint(facets(3, 5), {0x0c0a16, 0x1e162e, 0x46346a}));
  album.add("basalt_side", paint(columns(), {0x282830, 0x48474e, 0x6c6a6a}));
  album.add("basalt_top",
            paint(emboss(parted(cells(9, 6)), 1, {}), {0x2c2c34, 0x4c4b52, 0x6c6a6a}));
  album.add("magma", magma());
  const Ramp sandstone{0xb8986c, 0xd8c08c, 0xf0e0b0};
  album.add("sandstone", paint(drawn(kSandstone), sandstone));
  album.add("sandstone_top", paint(face, Ramp::around(0xdac38f, 11)));
  album.add("red_sandstone", paint(drawn(kSandstone), {0x964a24, 0xba6630, 0xd88848}));
  album.add("red_sandstone_top", paint(face, Ramp::around(0xbc6832, 13)));
  album.add("diorite", paint(grains(9), {0x8e9098, 0xc2c2c2, 0xeceae4}));
  album.add("tuff", paint(grains(11), {0x50544f, 0x6c6e66, 0x8c8c7e}));
  album.add("dripstone_block", paint(laminae(20), {0x664c44, 0x886c5c, 0xa88e74}));
  album.add("packed_mud", paint(grains(13), {0x7a5a44, 0x906e52, 0xa8865e}));
  album.add("netherrack", paint(slabs(12, 11, 1), {0x441820, 0x6e2c2c, 0x984c40}));
  album.add("end_stone", paint(grains(15), {0xb8b884, 0xdadea0, 0xf0f2c0}));
  album.add("prismarine", paint(slabs(14, 9, 1), {0x3c7078, 0x62a096, 0x94c8ac}));
  album.add("smooth_basalt", paint(face, {0x34343e, 0x48484f, 0x5c5b5e}));
  album.add("blue_ice", paint(facets(8, 4), {0x5c90e0, 0x78aaf4, 0xa4ccfc}));
  const Shades streaks = strewn(3, {{"...45 ..45. .44.. 44...", "..22 .22. 22..", ".5 4."}, 11});
  album.add("ice", paint(streaks, {0x84b4e4, 0x9ecaf0, 0xcaeafc}));
  album.add("packed_ice", paint(facets(4, 5), {0x8cb4e4, 0xa2c6ec, 0xbedcf4}));
  addTerracottas(album);
}

}  // namespace farfell::art
