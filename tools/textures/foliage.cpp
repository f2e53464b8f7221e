#include <algorithm>

#include "textures/album.h"
#include "textures/pattern.h"

namespace farfell::art {
namespace {

/// Opens gaps where the leaves in front leave most room, and fills the rest with deep shade.
Shades withDepth(const Shades& leaves, Seed seed) {
  constexpr int kGaps = kArea * 19 / 100;
  const Field chance = clouds(seed, 6, 6);
  const Field openness = Field::of([&](Point p) {
    if (leaves[p] != kClear) return -static_cast<float>(leaves[p]) + chance[p] - 1;
    float room = chance[p] * 2;
    for (const Point step : {kUp, kDown, kLeft, kRight})
      room += leaves[p + step] == kClear ? 1.F : 0.F;
    return room;
  });
  const Shades open = posterise(openness, 0, {kArea - kGaps, kGaps});
  return Shades::of([&](Point p) {
    if (open[p] == 1) return kClear;
    return leaves[p] == kClear ? kDarkest : leaves[p];
  });
}

/// Sprays of leaves, the later ones overlapping the earlier and casting shade on them.
Shades canopy(Seed seed, int count, Sprites sprays, float stretch = 1) {
  std::vector<Point> places = scatter(seed, count, stretch);
  std::ranges::reverse(places);
  return withDepth(strew(Shades{kClear}, sprays, places), seed);
}

}  // namespace

void addFoliage(Album& album) {
  const auto tinted = [&](const char* name, const Shades& leaves) {
    album.add(name, paintGrey(leaves, 185, 19));
  };
  tinted(
      "oak_leaves",
      canopy(1, 15, {".56.. 55543 .4432 ..21-", "..65. .5543 44432 -221.", ".44. 4432 3321 .1-."}));
  tinted("birch_leaves", canopy(2, 23, {".6. 554 432 .2-", "56. 543 -32", ".4. 442 321 .1."}));
  tinted("spruce_leaves",
         canopy(3, 14, {"...6... .55343. 4.424.2 .31.12.", "..5.. .443. 43132 2.1.1"}, 1.4F));
  tinted("dark_oak_leaves",
         canopy(4, 11, {".565.. 554543 544332 .43321 ..211-", "..454. .44433 443321 .2211-"}));
  tinted("acacia_leaves", canopy(5, 21, {".5655 44332 .-1-.", "454. 2332 .--."}, 2.2F));
  tinted("willow_leaves",
         canopy(6, 21, {"6. 54 53 42 32 .1", ".5 54 43 42 2- 1.", "4. 43 32 31 .1"}, 0.4F));
  album.add("maple_leaves", paint(canopy(7, 14,
                                         {"..6.. 5.5.4 55443 .432- ..1-.",
                                          ".4.4. 44332 .332- 2.21. ", "..5.. 45543 .443- 32-21"}),
                                  {0x7c2222, 0xd05424, 0xfab040}));
  album.add("cherry_leaves",
            paint(canopy(8, 17, {".65. 6554 5243 .43-", ".6. 625 .4-", ".44. 4433 3322 .21."}),
                  {0xb45c8a, 0xeea0be, 0xffeaea}));
}

}  // namespace farfell::art
