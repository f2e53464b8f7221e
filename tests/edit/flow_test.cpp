#include <gtest/gtest.h>

#include "edit/plot.h"

namespace farfell {
namespace {

TEST(Flow, WaterThinsAsItSpreadsAndDrainsWithItsSource) {
  Plot plot;
  const Volume dry = plot.all();
  plot.put(0, 0, 0, Block::Water);
  settle(plot.editor);
  for (int n = 1; n <= Pose::kThinnest; ++n) {
    EXPECT_TRUE(isWater(plot.at(-n, 0, 0)));
    EXPECT_EQ(poseOf(plot.at(-n, 0, 0)).level, n);
  }
  EXPECT_EQ(plot.at(-4, 0, 4), Block::Air);
  plot.put(0, 0, 0, Block::Air);
  settle(plot.editor);
  EXPECT_EQ(plot.all(), dry);
}

TEST(Flow, FallsAndThenSpreads) {
  Plot plot;
  plot.put(0, 6, 0, Block::Lava);
  settle(plot.editor);
  EXPECT_EQ(plot.at(0, 3, 0), named("lava[level=8]"));
  EXPECT_EQ(plot.at(2, 0, 0), named("lava[level=2]"));
  EXPECT_EQ(plot.at(2, 3, 0), Block::Air);
}

TEST(Flow, WaterAndLavaMakeStone) {
  Plot plot;
  plot.put(0, 0, 0, Block::Lava);
  plot.put(2, 0, 0, Block::Water);
  settle(plot.editor);
  EXPECT_TRUE(plot.at(0, 0, 0) == Block::Stone || plot.at(1, 0, 0) == Block::Stone);
}

TEST(Flow, AHoleBesideAPondFillsToItsLevel) {
  Plot plot;
  plot.paint(fill({{0, kAloft - 1, 0}, {4, kAloft - 1, 4}}, Block::Water));
  EXPECT_FALSE(plot.editor.isFlowing());
  plot.put(2, -1, 2, Block::Air);
  settle(plot.editor);
  EXPECT_EQ(plot.at(2, -1, 2), Block::Water);
}

TEST(Flow, AnUntouchedSeaIsNeverLookedAt) {
  Plot plot;
  const BlockPos shore = plot.terrain.generator().locate(Biome::Ocean, {}).value().feet;
  plot.paint(fill({shore + BlockPos{0, 20, 0}, shore + 30}, Block::Glass));
  EXPECT_TRUE(plot.editor.flow().cells().empty());
}

TEST(Flow, ARoundIsBoundedHoweverMuchIsPending) {
  Plot plot;
  plot.paint(fill({{-60, kAloft + 4, -60}, {60, kAloft + 4, 60}}, Block::Water));
  for (const ChunkPos pos : chunksUnder({BlockPos{-99}, BlockPos{99}})) plot.terrain.load(pos);
  Flow flow = plot.editor.flow();
  const ChangeSet changes = flow.round(plot.terrain);
  EXPECT_GT(changes.size(), 1000);
  EXPECT_LE(changes.size(), Flow::kMostCells);
}

TEST(Flow, AnEditThatWouldLeaveTooMuchPendingIsRefused) {
  Plot plot;
  const auto raise = [&](int x, int chunks) {
    plot.paint(fill({{x, 256, 0}, {x, 511, chunks * kChunkWidth - 1}}, Block::Water));
  };
  raise(1023, 150);
  const Flow::Cells pending = plot.editor.flow().cells();
  EXPECT_THROW(raise(2047, 150), Failure);
  EXPECT_EQ(plot.terrain.at({2047, 500, 0}), Block::Air);
  EXPECT_TRUE(plot.editor.flow().cells() == pending);
  EXPECT_EQ(plot.editor.history().count(Way::Back), 1);
}

/// The plain twin of the search for disturbed cells is to look at every cell.
TEST(Flow, WhatSettlesIsAtRestEverywhere) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Plot plot;
    for (int n = 0; n < 6; ++n) {
      constexpr std::array kBlocks{Block::Water, Block::Stone, Block::Air, Block::Lava};
      const auto roll = [&](int part) { return static_cast<int>(hashOf(seed, n, part) % 9); };
      const BlockPos centre{roll(0) - 4, kAloft + 3 + roll(1) / 2, roll(2) - 4};
      plot.paint(sphere(centre, 1 + roll(3) / 4, kBlocks[(n + seed) % 4], false));
      for (int ticks = 10 * roll(4); ticks > 0; --ticks) plot.editor.tick();
    }
    settle(plot.editor);
    ASSERT_FALSE(plot.editor.isFlowing());
    BlockBox{{-16, kAloft, -16}, {16, kAloft + 12, 16}}.forEach([&](const BlockPos& pos) {
      ASSERT_EQ(afterFlow(plot.world(), pos), plot.terrain.at(pos)) << seed;
    });
  }
}

}  // namespace
}  // namespace farfell
