#include <algorithm>

#include "textures/album.h"
#include "textures/pattern.h"

namespace farfell::art {
namespace {

/// Opens small gaps between the leaves in front, and fills the rest with those in their shade.
Shades withDepth(const Shades& front, Seed seed) {
  constexpr int kGaps = kArea * 18 / 100;
  const Shades openings = strew(Shades{kDarkest}, {".1. 121 .1."}, scatter(seed + 1, 22));
  const Field chance = clouds(seed, 8, 8);
  const Field openness = Field::of([&](Point p) {
    return static_cast<float>(front[p] == kClear ? openings[p] : -1 - front[p]) + chance[p];
  });
  const Shades open = posterise(openness, 0, {kArea - kGaps, kGaps});
  return Shades::of([&](Point p) {
    if (open[p] == 1) return kClear;
    if (front[p] != kClear) return front[p];
    return front[p + kUp] == kClear ? 2 : 1;
  });
}

Shades canopy(Seed seed, int count, Sprites leaves, float stretch = 1) {
  return calmest(seed, [&](Seed variation) {
    return withDepth(strew(Shades{kClear}, leaves, scatter(variation, count, stretch)), variation);
  });
}

}  // namespace

void addFoliage(Album& album) {
  const auto tinted = [&](const char* name, const Shades& leaves) {
    album.add(name, paintGrey(leaves, 185, 22));
  };
  tinted("oak_leaves",
         canopy(1, 13, {"665. 6554 .544 ..43", ".566 5554 5443 43..", ".44. 4443 .332 ..2."}));
  tinted("birch_leaves", canopy(2, 20, {"66. 654 .43", ".65 554 43.", ".4. 443 .3."}));
  tinted("spruce_leaves",
         canopy(3, 11, {"..6.. .554. 55343 4.3.3", "...5... .55443. 54.32.3"}, 1.3F));
  tinted("dark_oak_leaves",
         canopy(4, 9, {".665. 65554 55443 .4433 ..3..", ".454. 45443 44332 .3.2."}));
  tinted("acacia_leaves", canopy(5, 16, {".6655 5443.", "565.. .4433", ".444 332."}, 2.2F));
  tinted("willow_leaves", canopy(6, 17, {"6. 65 54 54 .3", ".6 55 54 43 3.", "4. 43 43 .2"}, 0.4F));
  album.add("maple_leaves", paint(canopy(7, 11,
                                         {"..6.. 65654 .554. .4.3.", ".4.4. .443. 44332 ..2..",
                                          "..5.. 55543 .443. .3.3."}),
                                  {0x862420, 0xd05424, 0xf8a83c}));
  album.add("cherry_leaves",
            paint(canopy(8, 13, {".66. 6555 6534 .44.", ".55. 5544 .443", ".6. 635 .5."}),
                  {0xc06c98, 0xeca0be, 0xffe2e6}));
}

}  // namespace farfell::art
