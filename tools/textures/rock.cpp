#include "textures/album.h"
#include "textures/mosaic.h"

namespace farfell::art {
namespace {

/// A weathered face: shallow ledges, each lit along its lip and shaded beneath.
Shades ledges(Seed seed) {
  return strew(mottle(seed, 5, 8),
               {".4554. 443333 .32112", "455. 3334 .221", ".445 4333 221.", "44.. 3344 22.. "},
               scatter(seed, 9, 1.6F));
}

/// Interlocking slabs, for rock that splits.
Shades slabs(Seed seed, int count, float stretch) {
  return clustered(emboss(cells(seed, count, stretch), seed, {.shadow = 2}));
}

/// Coarse crystals of a light and a dark mineral.
Shades grains(Seed seed) {
  return strew(mottle(seed, 6, 6), {"55 4-", "12 .2", ".56 44- ", "21", "45. .4-"},
               scatter(seed, 17));
}

Shades strata() {
  const Field swell = clouds(4, 4, 3);
  constexpr std::string_view kBeds = "5443325433244321";
  const Shades beds =
      Shades::of([&](Point p) { return kBeds[(p.y + (swell[p] > 0.5F ? 1 : 0)) % kSize] - '0'; });
  return strew(beds, {"++++", "--- ", "-- ++"}, scatter(2, 7, 2));
}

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
  const Shades vein = strew(Shades{kClear}, lumps, scatter(seed, 5));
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
                                    {"light_gray_terracotta", 0xa68c7c}}) {
    ++seed;
    const Shades beds = strew(mottle(seed, 3, 12), {"4554 .222", "445 22."}, scatter(seed, 6, 2));
    album.add(name, paint(beds, Ramp::around(colour, 11)));
  }
}

}  // namespace

void addRock(Album& album) {
  const Ramp stone{0x62656f, 0x828284, 0xa09e98};
  album.add("stone", paint(ledges(1), stone));
  addOres(album, ledges(1), stone);
  album.add("deepslate", paint(slabs(2, 14, 3.5F), {0x30323e, 0x4a4c56, 0x666870}));
  album.add("bedrock", paint(slabs(3, 13, 1.2F), {0x121018, 0x44424a, 0x86807c}));
  album.add("blackstone", paint(slabs(6, 12, 1.6F), {0x181420, 0x322c36, 0x524a4e}));
  album.add("andesite", paint(grains(4), {0x6a7076, 0x8a8e8c, 0xacaea4}));
  album.add("granite", paint(grains(7), {0x74504e, 0xa47664, 0xd0a68c}));
  album.add("calcite", paint(slabs(8, 10, 0.8F), {0xc2c4cc, 0xe0dfda, 0xf8f5ea}));
  album.add("obsidian", paint(facets(3, 5), {0x0c0a16, 0x1e162e, 0x46346a}));
  album.add("basalt_side", paint(columns(), {0x282830, 0x48474e, 0x6c6a6a}));
  album.add("basalt_top",
            paint(emboss(parted(cells(9, 6)), 1, {}), {0x2c2c34, 0x4c4b52, 0x6c6a6a}));
  album.add("magma", magma());
  const Ramp sandstone{0xb8986c, 0xd8c08c, 0xf0e0b0};
  album.add("sandstone", paint(strata(), sandstone));
  album.add("sandstone_top", paint(ledges(5), Ramp::around(0xdac38f, 11)));
  album.add("ice", paint(strew(mottle(2, 3, 3), {"....6 ...6- ..5-. .5-.. 5-...", "..5 .5- 5-."},
                               scatter(3, 5)),
                         {0x80b0e0, 0x9ecaf0, 0xdaf2fc}));
  album.add("packed_ice", paint(slabs(4, 7, 0.7F), {0x7ea6da, 0xa2c6ec, 0xd0e8f8}));
  addTerracottas(album);
}

}  // namespace farfell::art
