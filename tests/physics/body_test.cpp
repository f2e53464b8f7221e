#include "physics/body.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/hash.h"
#include "support/blocks.h"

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

/// Stone below Y = 10, and one block on it at the origin.
BlockSource floorWith(Block block) {
  return [block](const BlockPos& pos) {
    return pos.y < 10 ? Block::Stone : pos == BlockPos{0, 10, 0} ? block : Block::Air;
  };
}

TEST(Body, LandsOnAndIsLiftedToTheTopOfEachShape) {
  for (const auto& [name, top] : {std::pair{"oak_slab", 10.5},
                                  {"oak_stairs", 11},
                                  {"oak_fence", 11.5},
                                  {"moss_carpet", 10.0625},
                                  {"torch", 10}}) {
    const BlockSource world = floorWith(named(name));
    Body body{{0.5, 400, 0.5}};
    EXPECT_TRUE(slide(world, body, 1, -1000));
    EXPECT_EQ(body.feet.y, top) << name;
    EXPECT_EQ(liftedFree(world, {{0.5, 3, 0.5}}).feet.y, top) << name;
  }
}

TEST(Body, StridesOntoACarpetUnderALintel) {
  const BlockSource world = [floor = floorWith(named("moss_carpet"))](const BlockPos& pos) {
    return pos == BlockPos{0, 12, 0} ? Block::Stone : floor(pos);
  };
  Body body{{-0.5, 10, 0.5}};
  EXPECT_FALSE(stride(world, body, 0, 1));
  EXPECT_EQ(body.feet, glm::dvec3(0.5, 10.0625, 0.5));
}

TEST(Body, KnowsWhichPlacementsWouldReachIntoIt) {
  const Block fence = named("oak_fence");
  const Body onSlab{{0.5, 10.5, 0.5}};
  EXPECT_FALSE(wouldOverlap(floorWith(Block::Air), onSlab, {0, 10, 0}, named("oak_slab")));
  EXPECT_TRUE(wouldOverlap(floorWith(Block::Air), onSlab, {0, 10, 0}, Block::Stone));
  const Body byPost{{0.07, 10, 0.5}};
  EXPECT_FALSE(wouldOverlap(floorWith(fence), byPost, {1, 10, 0}, fence));
  const Body thin{{0.2, 10, 0.5}, 0.1};
  EXPECT_TRUE(wouldOverlap(floorWith(fence), thin, {-1, 10, 0}, Block::Stone));
}

RC_GTEST_PROP(Body, SlidesAmongAnyShapesAsFarAsSmallStepsWould, (std::uint64_t seed)) {
  const BlockSource world = [seed](const BlockPos& pos) {
    const std::uint64_t roll = hashOf(seed, pos.x, pos.y, pos.z);
    return pos.y < 40 && roll % 6 == 0 ? anyBlock(roll / 6) : Block::Air;
  };
  const double far = *rc::gen::element(0.0, -kWorldReach + 1.0, kWorldReach - 1.0);
  Body body = liftedFree(world, {{far, 20, far}});
  for (int move = 0; move < 20; ++move) {
    const int axis = *rc::gen::inRange(0, 3);
    const double distance = static_cast<double>(hashOf(seed, move) % 1001) / 100 - 5;
    Body probe = body;
    const bool stopped = slide(world, body, axis, distance);
    const double gone = body.feet[axis] - probe.feet[axis];
    RC_ASSERT(stopped || std::abs(gone - distance) < 1e-7);
    for (int n = 0; n < 10; ++n) {
      probe.feet[axis] += gone / 10;
      RC_ASSERT(!overlapsSolid(world, probe));
    }
    probe.feet[axis] += std::copysign(1e-4, distance);
    RC_ASSERT(!stopped || overlapsSolid(world, probe));

    const double before = body.feet.y;
    stride(world, body, move % 2 * 2, distance / 10);
    RC_ASSERT(!overlapsSolid(world, body));
    RC_ASSERT(body.feet.y - before < kStepHeight + 1e-6);
  }
}

}  // namespace
}  // namespace farfell
