#include <algorithm>
#include <cmath>
#include <map>

#include "textures/album.h"
#include "textures/mosaic.h"

namespace farfell::art {
namespace {

/// Ridges that wander up the trunk, lit on the left and parted by furrows.
Shades furrowed(Seed seed, int ridges) {
  Shades bark = mottle(seed, 12, 3);
  for (int ridge = 0; ridge < ridges; ++ridge) {
    const int start = pick(seed, ridge, kSize);
    const int bend = 4 + pick(seed + 1, ridge, 5);
    const int lean = pick(seed + 2, ridge, 2) * 2 - 1;
    for (int along = 0; along < kSize - 2; ++along) {
      const Point p{ridge * kSize / ridges + (along > bend ? lean : 0), start + along};
      const bool tip = along < 2 || along > kSize - 5;
      stamp(bark, tip ? ".14" : "205", p);
    }
  }
  return bark;
}

/// Long flakes that overlap like shingles.
Shades scaly() {
  const Mosaic flakes = laidOut(R"(
      aaa.bbb.cc..ddd.
      aaa.bbb.ccc.ddd.
      aaa..b..ccc.ddd.
      aaa.e...ccc..dd.
      .a..eee.ccc.f...
      g..eeee..c..fff.
      gg.eeee.h..ffff.
      gg.eeee.hh.ffff.
      gg..eee.hh.ffff.
      gg.i.e.hhh..ff.g
      gg.ii..hhh.j...g
      g..iii.hhh.jjj.g
      ..iiii..hh.jjj..
      a..iii.b...jjj.a
      aa..i.bb.c..j..a
      aaa..bbb.cc..dd.)");
  return emboss(flakes, 3, {.variety = 0, .joint = 1}, mottle(2, 12, 4));
}

/// Smooth bark with raised pores that run round the trunk.
Shades banded(Seed seed) {
  return strewn(seed, {{"4565 .111", "44444 ..444", "455 11.", "2222. .2222"}, 14, 2});
}

/// The wood under the bark.
Shades longGrain(Seed seed) {
  return strewn(seed,
                {{"4 4 5 5 4 4 4", "2. 2. 1. 12 .2 .2", "4 4 4 4 4", "2 2 2 2 2 2"}, 16, 0.25F});
}

Picture birchBark() {
  const Picture paper = paint(mottle(2, 3, 10), {0xb4b0b0, 0xdedace, 0xfcf8ea});
  const Shades scars =
      strew(Shades{kClear}, {"421013 .5324.", "425", "5213", "3114 ..5.", "56"}, scatter(4, 8, 2));
  return paint(scars, {0x2c2830, 0x6a625e, 0xbab4aa}, paper);
}

/// Growth rings, between a circle and a square, inside a rim of bark.
Picture endGrain(Seed seed, const Ramp& timber, const Picture& bark) {
  constexpr std::string_view kRings = "134244243534";  // From the pith out.
  const Field warp = clouds(seed, 3, 3);
  Shades rings = Shades::of([&](Point p) {
    const float x = std::abs(static_cast<float>(p.x) - 7.5F);
    const float y = std::abs(static_cast<float>(p.y) - 7.5F);
    const float rim = std::max(x, y);
    if (rim > 7 || x + y > 12.5F) return kClear;
    const float radius = (rim + std::sqrt(x * x + y * y)) / 2 + warp[p] * 0.4F - 0.2F;
    return kRings[static_cast<std::size_t>(radius)] - '0';
  });
  stamp(rings, "-... .-.. .--. ...-", {9, 9});
  return paint(rings, timber, bark);
}

constexpr Sprite kPlanks = R"(
    4425554444455544
    4314433344444334
    3323333333223333
    1110011111111001
    4444455444425444
    3322333444314333
    3333332233323333
    1001111111101111
    5544442555444455
    4443331444434444
    3344332333333223
    1111100111100111
    4455444444444424
    3333343212433314
    2233333443333323
    1111001111111101)";

constexpr Sprite kCactusSide = R"(
    1453145431453142
    1453145431g53142
    1g53145431e43142
    1e43145431453142
    1453145431453242
    145314g4314531g2
    145314e3314531e2
    1453245431453142
    1453145431453142
    2453145431g53142
    1g53145431e43142
    1e43145432453142
    1453145431453142
    145314g4314531g2
    145314e3314531e2
    1453145431453142)";

constexpr Sprite kCactusTop = R"(
    1222123321233221
    2344324432444332
    24g43245324g4321
    2344424532443221
    1233442442432121
    2222344444321222
    3444244554224432
    34g5445gf4445g32
    2344345fe4334332
    2222234444322221
    1233423443243321
    2344324332344321
    24g43245323g4321
    2343324g32334321
    2333223332233221
    1122112221122111)";

}  // namespace

Ramp timberOf(const std::string& tree) {
  static const std::map<std::string, Ramp> kTimbers{
      {"oak", {0x6e4a30, 0xb48a52, 0xdcba7a}},      {"spruce", {0x442c22, 0x7c5836, 0xa67e4c}},
      {"birch", {0xa2845a, 0xd6c08a, 0xf2e4b2}},    {"dark_oak", {0x2e1e1a, 0x583c26, 0x7e5c36}},
      {"acacia", {0x783a26, 0xb8663a, 0xe09456}},   {"cherry", {0xa86a68, 0xdca498, 0xf6d0bc}},
      {"dead", {0x5c5654, 0x9a9286, 0xc2baa8}},     {"jungle", {0x643c2c, 0xa87452, 0xd0a074}},
      {"mangrove", {0x441c20, 0x7c3832, 0xa85c48}}, {"bamboo", {0x847030, 0xc4ae52, 0xe8d880}},
      {"crimson", {0x3c1830, 0x70344c, 0x9c5468}},  {"warped", {0x163c44, 0x2e706a, 0x50a08c}}};
  return kTimbers.at(tree);
}

void addWood(Album& album) {
  Seed seed = 0;
  const auto log = [&](const std::string& tree, const Picture& bark,
                       const std::string& part = "_log") {
    const Ramp timber = timberOf(tree);
    album.add(tree + part, bark);
    album.add(tree + part + "_top", endGrain(++seed, timber, bark));
    if (tree == "dead") return;
    const Picture bare = paint(longGrain(seed), {timber[1], timber[kMid], timber[5]});
    album.add("stripped_" + tree + part, bare);
    album.add("stripped_" + tree + part + "_top", endGrain(seed, timber, bare));
    album.add(tree + "_planks", paint(drawn(kPlanks), timber));
  };
  log("oak", paint(furrowed(1, 4), {0x3e2c24, 0x6e5236, 0x98784a}));
  log("spruce", paint(scaly(), {0x241618, 0x563a28, 0x845c38}));
  log("birch", birchBark());
  log("dark_oak", paint(furrowed(5, 3), {0x201818, 0x423024, 0x644c32}));
  log("acacia", paint(furrowed(7, 5), {0x443c3c, 0x70665a, 0x988c76}));
  log("cherry", paint(banded(3), {0x2a1822, 0x4e2e34, 0x845850}));
  log("dead", paint(furrowed(9, 4), {0x4a4850, 0x868280, 0xb2ada2}));
  log("jungle", paint(banded(5), {0x34281a, 0x5a4822, 0x8a7c3c}));
  log("mangrove", paint(scaly(), {0x2c2020, 0x56422e, 0x7c6444}));
  log("crimson", paint(furrowed(11, 4), {0x2c1020, 0x5c1c28, 0xa83030}), "_stem");
  log("warped", paint(furrowed(13, 4), {0x281c38, 0x384058, 0x249488}), "_stem");
  album.add("bamboo_planks", paint(drawn(kPlanks), timberOf("bamboo")));

  const Ramp flesh{0x1e4e38, 0x468a40, 0x88bc58};
  const Ramp spines{0x4a6a34, 0x90a858, 0xf6eeb8};
  album.add("cactus_side", paint(kCactusSide, {flesh, spines}));
  album.add("cactus_top", paint(kCactusTop, {flesh, spines}));
}

}  // namespace farfell::art
