#include <gtest/gtest.h>

#include "edit/brushes.h"
#include "edit/placing.h"
#include "edit/plot.h"

namespace farfell {
namespace {

const BlockPos kUp = normalOf(Face::Up);

TEST(Strokes, APasteAcrossChunksAgreesWithPlacingEachBlock) {
  Volume model{{41, 19, 37}};
  for (std::uint64_t n = 0; Block & block : model.cells())
    block = ++n % 5 == 0 ? Block::Void : anyBlock(scramble(n));
  const BlockPos corner{-20, kAloft - 6, -19};
  Plot pasted;
  pasted.paint(paste(std::make_shared<const Volume>(model), corner));
  Plot placed;
  ChangeSet blocks;
  model.box().forEach([&](const BlockPos& pos) {
    if (model[pos] != Block::Void) blocks.push_back({corner + pos, model[pos]});
  });
  placed.terrain.apply(blocks);
  EXPECT_EQ(pasted.all(), placed.all());
}

TEST(Strokes, HollowingABallLeavesTheHollowBall) {
  const BlockPos centre{0, kAloft + 7, 0};
  const BlockBox box = BlockBox{centre, centre}.grown(6);
  Plot carved;
  carved.paint(sphere(centre, 6, Block::Glass, false));
  carved.paint(hollow(box, std::make_shared<const Volume>(copyOf(carved.terrain, box))));
  Plot blown;
  blown.paint(sphere(centre, 6, Block::Glass, true));
  EXPECT_EQ(carved.all(), blown.all());
  EXPECT_EQ(blown.at(0, 7, 5), Block::Air);
  EXPECT_EQ(blown.at(0, 7, 6), Block::Glass);
}

TEST(Strokes, AHollowCylinderIsATube) {
  Plot plot;
  plot.paint(cylinder({0, kAloft + 4, 0}, Face::West, 3, 5, Block::Bricks, true));
  EXPECT_EQ(plot.at(-4, 7, 0), Block::Bricks);
  EXPECT_EQ(plot.at(-5, 7, 0), Block::Air);
  EXPECT_EQ(plot.at(0, 4, 0), Block::Air);
}

TEST(Strokes, WhatLosesItsHoldFallsInTheJobEvenAcrossChunks) {
  Plot plot;
  const BlockBox bed{{-20, kAloft, -20}, {-1, kAloft, 20}};
  build(plot.terrain, bed, Block::Sand);
  build(plot.terrain, bed.moved({0, 1, 0}), named("poppy"));
  plot.put(0, 0, 3, posed(named("ladder"), {.facing = Face::East}));
  const Volume before = plot.all();
  ASSERT_NE(plot.at(0, 0, 3), Block::Air);

  Progress progress;
  const Stroke clearing = fill(bed, Block::Air);
  EXPECT_EQ(draftOf(plot.terrain.snapshot(bed.grown(32)), clearing, {progress}).loosened,
            (std::vector<BlockPos>{{0, kAloft, 3}}));
  plot.paint(clearing);
  EXPECT_EQ(copyOf(plot.terrain, {{-24, kAloft, -24}, {24, kAloft + 4, 24}}).count(), 0);
  plot.travel(Way::Back);
  EXPECT_EQ(plot.all(), before);
}

TEST(Strokes, ReplacingKeepsPoses) {
  Plot plot;
  plot.put(0, 0, 0, named("oak_stairs[facing=east,half=top]"));
  plot.put(1, 0, 0, named("oak_slab"));
  plot.paint(
      replace({{-5, kAloft - 1, -5}, {5, kAloft, 5}}, named("oak_stairs"), named("brick_stairs")));
  EXPECT_EQ(plot.at(0, 0, 0), named("brick_stairs[facing=east,half=top]"));
  EXPECT_EQ(plot.at(1, 0, 0), named("oak_slab"));
}

TEST(Brushes, LoweringTakesBackRaisingAndSmoothingLevelsASpike) {
  Plot plot;
  build(plot.terrain, {{-9, kAloft, -9}, {9, kAloft, 9}}, Block::GrassBlock);
  plot.put(0, 1, 0, Block::Poppy);
  const Volume level = plot.all();
  const auto brush = [&](Brush kind) {
    plot.editor.place("Dab", dab(plot.world(), kind, {0, kAloft, 0}, 5, Block::Sand));
  };
  brush(Brush::Raise);
  EXPECT_EQ(plot.at(0, 2, 0), Block::GrassBlock);
  EXPECT_EQ(plot.at(0, 3, 0), Block::Poppy);
  brush(Brush::Lower);
  EXPECT_EQ(plot.all(), level);

  build(plot.terrain, {{2, kAloft + 1, 2}, {2, kAloft + 5, 2}}, Block::GrassBlock);
  brush(Brush::Smooth);
  EXPECT_EQ(plot.all(), level);
  brush(Brush::Paint);
  EXPECT_EQ(plot.at(5, 0, 0), Block::Sand);
  EXPECT_EQ(plot.at(5, 0, 5), Block::GrassBlock);
}

TEST(Brushes, ALineJoinsItsEndsWithoutGaps) {
  const ChangeSet blocks = line({3, 9, -2}, {-17, 2, 8}, 0, Block::Stone);
  ASSERT_EQ(blocks.size(), 21);
  EXPECT_EQ(blocks.front().pos, BlockPos(3, 9, -2));
  EXPECT_EQ(blocks.back().pos, BlockPos(-17, 2, 8));
  for (std::size_t n = 1; n < blocks.size(); ++n)
    EXPECT_TRUE(BlockBox{}.grown(1).contains(blocks[n].pos - blocks[n - 1].pos));
}

class Placing : public testing::Test, protected Plot {
 protected:
  Placing() { put(0, 0, 0, Block::Bricks); }

  /// Against the brick, by someone who faces west.
  std::string placed(const char* held, Face face, double height = 0.2) {
    const Hit hit{{0, kAloft, 0}, at(0, 0, 0), face, {0.5, kAloft + height, 0.5}};
    const ChangeSet changes = placing(world(), named(held), hit, Face::West);
    return changes.empty() ? "" : stateName(changes.front().block);
  }
};

TEST_F(Placing, PosesFollowTheFaceAndTheBuilder) {
  EXPECT_EQ(placed("oak_log", Face::East), "oak_log[axis=x]");
  EXPECT_EQ(placed("oak_log", Face::Up), "oak_log");
  EXPECT_EQ(placed("oak_stairs", Face::Up), "oak_stairs[facing=west]");
  EXPECT_EQ(placed("oak_stairs", Face::East, 0.8), "oak_stairs[facing=west,half=top]");
  EXPECT_EQ(placed("oak_slab", Face::East), "oak_slab");
  EXPECT_EQ(placed("torch", Face::South), "torch[facing=south]");
  EXPECT_EQ(placed("ladder", Face::East), "ladder[facing=east]");
  EXPECT_EQ(placed("ladder", Face::Up), "");
  put(0, 0, 0, named("oak_slab"));
  EXPECT_EQ(placed("oak_slab", Face::Up), "oak_planks");
}

TEST_F(Placing, ADoorIsTwoBlocksThatSwingAndBreakAsOne) {
  const BlockPos foot{5, kAloft, 5};
  editor.place("Door",
               placing(world(), named("oak_door"), {foot - kUp, Block::Stone}, Face::South));
  editor.place("Open", swinging(world(), {foot + kUp, at(5, 1, 5)}));
  EXPECT_EQ(stateName(at(5, 0, 5)), "oak_door[facing=south,open=true]");
  EXPECT_EQ(stateName(at(5, 1, 5)), "oak_door[facing=south,half=top,open=true]");
  put(5, 1, 5, Block::Air);
  EXPECT_EQ(at(5, 0, 5), Block::Air);
}

TEST_F(Placing, SightPassesOverASlabAndMeetsItsTop) {
  put(3, 0, 0, named("oak_slab"));
  EXPECT_EQ(march(world(), {{6, kAloft + 0.7, 0.5}, {-1, 0, 0}}, 8, isSolid)->block, Block::Bricks);
  const Hit hit = march(world(), {{3.5, kAloft + 0.9, 0.5}, {0, -1, 0}}, 8, isSolid).value();
  EXPECT_EQ(hit.block, named("oak_slab"));
  EXPECT_DOUBLE_EQ(hit.point.y, kAloft + 0.5);
}

}  // namespace
}  // namespace farfell
