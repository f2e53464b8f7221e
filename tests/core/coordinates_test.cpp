#include "core/coordinates.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/seed.h"

namespace farfell {
namespace {

RC_GTEST_PROP(Coordinates, ChunkAndPlaceWithinItAddUpToTheBlock, ()) {
  const auto anywhere = rc::gen::inRange(-kWorldReach, kWorldReach);
  const BlockPos block{*anywhere, 7, *anywhere};
  RC_ASSERT(ChunkPos::of(block).origin() + withinChunk(block) == block);
  RC_ASSERT(ChunkPos::of(block).x == floorDiv(block.x, kChunkWidth));
}

TEST(Coordinates, KeysKeepNegativeChunksApart) {
  EXPECT_NE((ChunkPos{0, -1}.key()), (ChunkPos{-1, -1}.key()));
  EXPECT_NE((ChunkPos{-1, 0}.key()), (ChunkPos{0, -1}.key()));
}

TEST(Seed, NumbersStandForThemselvesAndTextIsHashed) {
  EXPECT_EQ(Seed::fromText("-42").value, -42);
  EXPECT_EQ(Seed::fromText(" +7\n").value, 7);
  EXPECT_EQ(Seed::fromText("Müsli "), Seed::fromText("Müsli"));
  EXPECT_NE(Seed::fromText("7a"), Seed::fromText("7"));
  EXPECT_NE(Seed::fromText("99999999999999999999"), Seed::fromText("99999999999999999998"));
}

}  // namespace
}  // namespace farfell
