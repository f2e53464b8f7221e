#include <algorithm>
#include <cmath>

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

void addWood(Album& album) {
  Seed seed = 0;
  const auto log = [&](const std::string& tree, const Picture& bark, const Ramp& timber) {
    album.add(tree + "_log", bark);
    album.add(tree + "_log_top", endGrain(++seed, timber, bark));
  };
  const Ramp oak{0x6e4a30, 0xb48a52, 0xdcba7a};
  const Ramp spruce{0x442c22, 0x7c5836, 0xa67e4c};
  log("oak", paint(furrowed(1, 4), {0x3e2c24, 0x6e5236, 0x98784a}), oak);
  log("spruce", paint(scaly(), {0x241618, 0x563a28, 0x845c38}), spruce);
  log("birch", birchBark(), {0xa2845a, 0xd6c08a, 0xf2e4b2});
  log("dark_oak", paint(furrowed(5, 3), {0x201818, 0x423024, 0x644c32}),
      {0x2e1e1a, 0x583c26, 0x7e5c36});
  log("acacia", paint(furrowed(7, 5), {0x443c3c, 0x70665a, 0x988c76}),
      {0x783a26, 0xb8663a, 0xe09456});
  log("cherry", paint(banded(3), {0x2a1822, 0x4e2e34, 0x845850}), {0xa86a68, 0xdca498, 0xf6d0bc});
  log("dead", paint(furrowed(9, 4), {0x4a4850, 0x868280, 0xb2ada2}),
      {0x5c5654, 0x9a9286, 0xc2baa8});
  album.add("oak_planks", paint(drawn(kPlanks), oak));
  album.add("spruce_planks", paint(drawn(kPlanks), spruce));

  const Ramp flesh{0x1e4e38, 0x468a40, 0x88bc58};
  const Ramp spines{0x4a6a34, 0x90a858, 0xf6eeb8};
  album.add("cactus_side", paint(kCactusSide, {flesh, spines}));
  album.add("cactus_top", paint(kCactusTop, {flesh, spines}));
}

}  // namespace farfell::art
