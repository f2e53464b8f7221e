#include <gtest/gtest.h>

#include <algorithm>

#include "support/blocks.h"
#include "ui/block_icon.h"
#include "ui/block_search.h"

namespace farfell {
namespace {

int coverOf(const QImage& icon) {
  int covered = 0;
  for (int n = 0; n < icon.width() * icon.height(); ++n)
    covered += qAlpha(icon.pixel(n % icon.width(), n / icon.width()));
  return covered / 255;
}

TEST(BlockSearch, FindsEveryKindFirstByItsTitle) {
  // Each search goes through every kind, so the cuts are only sampled.
  for (const Block block : blockKinds())
    if (typeOf(block).base == block || indexOf(block) % 9 == 0) {
      ASSERT_EQ(blocksMatching(blockTitle(block)).at(0), block) << stateName(block);
    }
}

TEST(BlockSearch, TakesNamesAsPeopleTypeThem) {
  for (const auto& [typed, name] : {std::pair{"stairs  OAK", "oak_stairs"},
                                    {"oak sta", "oak_stairs"},
                                    {"stone bricks slab", "stone_brick_slab"},
                                    {"grey wool", "gray_wool"},
                                    {"sea_lan", "sea_lantern"},
                                    {"oak", "oak_planks"},
                                    {"Paint #ff8400", "paint[colour=#ff8400]"}})
    EXPECT_EQ(stateName(blocksMatching(typed).at(0)), name) << typed;
  EXPECT_TRUE(blocksMatching("oak xyz").empty());
  EXPECT_EQ(blockTitle(paintOf(Rgb::hex(0xff8400))), "Paint #ff8400");
}

TEST(BlockSearch, ShelvesKeepMaterialsApartFromTheirCuts) {
  EXPECT_GT(blocksOn({}, {}).size(), 120);
  EXPECT_EQ(std::ranges::count(blocksOn({}, {}), named("oak_stairs")), 0);
  EXPECT_EQ(std::ranges::count(blocksOn(Shelf::Wood, {Shape::Stairs}), named("oak_stairs")), 1);
  EXPECT_EQ(blocksOn(Shelf::Glass, {Shape::Pane}).size(), 17);
}

TEST(BlockIcons, ShowTheShapeAndTheColour) {
  const BlockImages images;
  const auto cover = [&](const char* name) { return coverOf(blockIcon(images, named(name), 32)); };
  EXPECT_GT(cover("oak_planks"), cover("oak_stairs"));
  EXPECT_GT(cover("oak_stairs"), cover("oak_slab"));
  EXPECT_GT(cover("oak_slab"), cover("torch"));
  EXPECT_GT(cover("torch"), 50);
  const QColor paint = blockIcon(images, paintOf(Rgb::hex(0x0000ff)), 32).pixelColor(16, 8);
  EXPECT_EQ(paint.red(), 0);
  EXPECT_GT(paint.blue(), 230);
}

}  // namespace
}  // namespace farfell
