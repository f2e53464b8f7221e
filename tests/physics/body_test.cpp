#include "physics/body.h"

#include <gtest/gtest.h>

namespace farfell {
namespace {

TEST(Body, StopsFlushAgainstAWallAtAnySpeed) {
  const BlockSource world = [](const BlockPos& pos) {
    return pos.x == 50 ? Block::Stone : Block::Air;
  };
  Body body{{0.5, 10, 0.5}};
  EXPECT_TRUE(slide(world, body, 0, 1000));
  EXPECT_DOUBLE_EQ(body.feet.x, 50 - body.halfWidth);
}

}  // namespace
}  // namespace farfell
