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

/// A rosette, in a sunken field.
constexpr Sprite kCarving = R"(
    5555555555555540
    5333333333333320
    5300000000000420
    5302222542222520
    5302542542542520
    5302441431431520
    5302215555112520
    5305555114554520
    5304335146331520
    5301115443111520
    5302542431542520
    5302431431431520
    5302211211211520
    5345555555555520
    4222222222222210
    0000000000000000)";

/// A band of waves between two mouldings.
constexpr Sprite kFrieze = R"(
    5555555555555555
    4443444444434444
    1111111111111111
    2222222222222222
    2555555225555552
    2511114125111141
    2512224125122241
    2512544125125441
    2512411125124111
    2512412225124122
    5412444454124444
    1112211111122111
    5555555555555555
    4444344444444344
    3333333333333333
    1111111111111111)";

constexpr Sprite kFlutes = R"(
    5422542254225431
    5412541254125431
    5412541254125431
    5412541354125431
    5413541254125431
    5412541254135431
    5412541254125431
    5412541254125431)";

constexpr Sprite kBasketWeave = R"(
    aaaaaaa.ccc.ddd.
    aaaaaaa.ccc.ddd.
    aaaaaaa.ccc.ddd.
    ........ccc.ddd.
    bbbbbbb.ccc.ddd.
    bbbbbbb.ccc.ddd.
    bbbbbbb.ccc.ddd.
    ................
    eee.fff.ggggggg.
    eee.fff.ggggggg.
    eee.fff.ggggggg.
    eee.fff.........
    eee.fff.hhhhhhh.
    eee.fff.hhhhhhh.
    eee.fff.hhhhhhh.)";

/// Roofing, each tile rounded below and lapped over the next.
constexpr Sprite kScales = R"(
    12232221
    23444332
    34544332
    14443321
    01333210
    22100122
    43322344
    43323454)";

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

/// The faint figure of a stone that has been rubbed flat.
Shades honed(Seed seed) { return strewn(seed, {{"444 .44", "22", "44", ".22 22."}, 12, 1.5F}); }

/// One slab to a block, with chamfered edges.
Shades polished(Seed seed) { return bevelled(honed(seed), 0, 2); }

Shades coursed(Seed seed, int width, int height) {
  return emboss(runningBond(width, height), seed, {}, honed(seed));
}

Shades cracked(Shades masonry) {
  stamp(masonry, kCracks);
  return masonry;
}

/// The end of a column.
Shades plinth(Seed seed) { return bevelled(bevelled(polished(seed), 3, -2), 5, 2); }

void addPolished(Album& album) {
  album.add("smooth_stone", paint(polished(10), {0x82848a, 0x9e9fa0, 0xb6b5b0}));
  album.add("polished_andesite", paint(polished(1), {0x62686e, 0x888d8c, 0xaaada4}));
  album.add("polished_granite", paint(polished(2), {0x704a48, 0xa2705e, 0xc89a80}));
  album.add("polished_diorite", paint(polished(3), {0x92949e, 0xc6c6c6, 0xeeece4}));
  album.add("polished_tuff", paint(polished(4), {0x464a4a, 0x686c64, 0x8a8c7c}));
  album.add("tuff_bricks", paint(coursed(4, 16, 4), {0x383c3e, 0x686c64, 0x90927f}));
}

void addDarkStone(Album& album, const Shades& cobbles) {
  const Ramp slate{0x20222c, 0x4a4c55, 0x74757c};
  album.add("cobbled_deepslate", paint(cobbles, slate));
  album.add("polished_deepslate", paint(polished(5), {0x2c2e3a, 0x4a4c55, 0x686970}));
  album.add("deepslate_bricks", paint(coursed(2, 8, 8), slate));
  album.add("cracked_deepslate_bricks", paint(cracked(coursed(2, 8, 8)), slate));
  album.add("deepslate_tiles", paint(repeated(kScales), {0x181a24, 0x3a3c46, 0x60626c}));
  album.add("chiseled_deepslate", paint(drawn(kFrieze), slate));

  const Ramp black{0x120e18, 0x37313c, 0x5c5458};
  album.add("polished_blackstone", paint(polished(6), {0x1c1824, 0x37313c, 0x524a50}));
  album.add("polished_blackstone_bricks", paint(coursed(6, 16, 8), black));
  album.add("chiseled_polished_blackstone", paint(drawn(kCarving), black));
  album.add("nether_bricks", paint(coursed(3, 8, 4), {0x160c14, 0x381c22, 0x5e3434}));
  album.add("red_nether_bricks", paint(coursed(5, 8, 4), {0x26080e, 0x58141a, 0x8a2c26}));
}

void addPaleStone(Album& album) {
  const Ramp quartz{0xcec6c4, 0xece7df, 0xfefcf4};
  const Ramp carved{0xaca4a8, 0xe6e0d8, 0xfffdf6};
  album.add("quartz_block_side", paint(polished(7), quartz));
  album.add("quartz_block_top", paint(polished(8), quartz));
  album.add("quartz_block_bottom", paint(honed(9), Ramp::around(quartz[kMid], 7)));
  album.add("quartz_bricks", paint(emboss(runningBond(16, 8), 1, {.variety = 0}), carved));
  album.add("chiseled_quartz_block", paint(drawn(kFrieze), carved));
  album.add("quartz_pillar", paint(repeated(kFlutes), carved));
  album.add("quartz_pillar_top", paint(plinth(1), carved));

  const auto sandstone = [&](const std::string& name, const Ramp& ramp) {
    const Relief shallow{.variety = 0, .joint = 1};
    album.add("cut_" + name, paint(emboss(runningBond(16, 8), 1, shallow, honed(2)), ramp));
    album.add("chiseled_" + name, paint(drawn(kFrieze), ramp));
  };
  sandstone("sandstone", {0xa88860, 0xd8c08c, 0xf0e0b0});
  sandstone("red_sandstone", {0x86401e, 0xba6630, 0xdc8e4c});
  album.add("end_stone_bricks", paint(coursed(7, 8, 8), {0x9c9a70, 0xdadea2, 0xf4f6c8}));
}

void addColouredStone(Album& album) {
  album.add("mud_bricks", paint(coursed(8, 8, 4), {0x5a4236, 0x8e6e52, 0xb08e68}));
  album.add("resin_bricks", paint(coursed(9, 8, 4), {0x7a2c14, 0xd0601c, 0xf89c38}));
  album.add("prismarine_bricks",
            paint(emboss(laidOut(kBasketWeave), 2, {}), {0x346a70, 0x62aa9c, 0x9cd6be}));
  album.add("dark_prismarine", paint(repeated(kScales), {0x1a3238, 0x365e52, 0x588a70}));
  const Ramp purpur{0x6c4878, 0xa87aa8, 0xd0a8c8};
  album.add("purpur_block", paint(emboss(stackBond(8), 3, {}, honed(3)), purpur));
  album.add("purpur_pillar", paint(repeated(kFlutes), purpur));
  album.add("purpur_pillar_top", paint(plinth(2), purpur));
}

}  // namespace

void addMasonry(Album& album) {
  const Ramp stone{0x4a4c58, 0x808083, 0xb2afa6};
  const Ramp rubble{0x44444e, 0x7d7c7c, 0xaeaaa0};
  const Shades cobbles = emboss(laidOut(kCobbles), 1, {.variety = 0, .joint = 1}, Shades{4});
  album.add("cobblestone", paint(cobbles, rubble));
  album.add("mossy_cobblestone", mossy(cobbles, rubble, 3));

  const Shades dressed = strew(Shades{kMid}, {"444 .44", "22 ", "44", "222"}, scatter(3, 14, 1.5F));
  const Shades ashlar = emboss(runningBond(16, 8), 1, {.variety = 0}, dressed);
  album.add("stone_bricks", paint(ashlar, stone));
  album.add("mossy_stone_bricks", mossy(ashlar, stone, 5));
  album.add("cracked_stone_bricks", paint(cracked(ashlar), stone));
  album.add("chiseled_stone_bricks", paint(drawn(kCarving), stone));
  album.add("bricks", bricks({0x70342e, 0xa4543c, 0xcc7e54}, Ramp::around(0xb4a494, 25)));
  addPolished(album);
  addDarkStone(album, cobbles);
  addPaleStone(album);
  addColouredStone(album);
}

}  // namespace farfell::art
