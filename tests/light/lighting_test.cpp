#include "light/lighting.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <deque>

#include "support/blocks.h"
#include "support/offcuts.h"
#include "support/scenery.h"
#include "voxel/shape.h"

namespace farfell {
namespace {

constexpr int kHeight = 48;

/// Whether opaque shapes leave no sixteenth of the side between two cells open.
bool isClosed(const Neighbourhood& blocks, const BlockPos& pos, Face side) {
  const BlockPos next = pos + normalOf(side);
  if (!isPartition(blocks.at(pos)) && !isPartition(blocks.at(next))) return false;
  const int axis = axisOf(side);
  const int plane = std::max(pos[axis], next[axis]) * kSixteenths;
  std::bitset<kSixteenths * kSixteenths> covered;
  for (const BlockPos& cell : {pos, next}) {
    if (!isPartition(blocks.at(cell))) continue;
    const Joins joins =
        joinsOf(blocks.at(cell), [&](Face to) { return blocks.at(cell + normalOf(to)); });
    for (const ShapeBox& box : boxesOf(blocks.at(cell), joins)) {
      const int depth = plane - cell[axis] * kSixteenths;
      if (box.low[axis] != depth && box.high[axis] != depth) continue;
      for (int u = box.low[(axis + 1) % 3]; u < box.high[(axis + 1) % 3]; ++u)
        for (int v = box.low[(axis + 2) % 3]; v < box.high[(axis + 2) % 3]; ++v)
          covered.set(u * kSixteenths + v);
    }
  }
  return covered.all();
}

/// The plain twin: one block at a time, over all nine chunks.
class PlainLight {
 public:
  PlainLight(const Neighbourhood& blocks, Channel channel) {
    std::deque<BlockPos> waiting;
    kAll.forEach([&](const BlockPos& pos) {
      if (channel != Channel::Sky) at(pos) = typeOf(blocks.at(pos)).glow[indexOf(channel) - 1];
      if (channel == Channel::Sky && pos.y == 0) fall(blocks, pos);
      waiting.push_back(pos);
    });
    for (; !waiting.empty(); waiting.pop_front()) {
      for (const Face face : kFaces) {
        const BlockPos next = waiting.front() + normalOf(face);
        const int level = at(waiting.front()) - 1;
        if (!kAll.contains(next) || at(next) >= level || isOpaque(blocks.at(next))) continue;
        if (isClosed(blocks, waiting.front(), face)) continue;
        at(next) = level;
        waiting.push_back(next);
      }
    }
  }

  int& at(const BlockPos& pos) { return levels_[(pos.y * 96 + pos.z + 32) * 96 + pos.x + 32]; }

 private:
  void fall(const Neighbourhood& blocks, BlockPos pos) {
    int level = kMaxLight;
    for (pos.y = kHeight; pos.y >= 0 && !isOpaque(blocks.at(pos)); --pos.y) {
      if (isClosed(blocks, pos, Face::Up)) break;
      if (formOf(blocks.at(pos)) == Form::Leaves && level > kCanopyLight) --level;
      if (blocks.at(pos) == Block::Water && pos.y % 2 == 0 && level > 0) --level;
      at(pos) = level;
    }
  }

  static inline const BlockBox kAll{{-32, 0, -32}, {63, kHeight, 63}};
  std::vector<int> levels_ = std::vector<int>(96 * 96 * (kHeight + 1));
};

TEST(Lighting, AgreesWithItsPlainTwinOnEveryTarget) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    const BlockBox heap{{-20, 28, 10}, {12, kHeight - 1, 40}};
    const Neighbourhood blocks = neighbourhoodOf(kHeight, [&](BlockPos pos) {
      const Block block = jumble(seed, pos);
      return seed == 3 && heap.contains(pos) && !typeOf(block).glows() ? offcut(seed, pos) : block;
    });
    for (const Channel channel : kChannels) {
      PlainLight plain{blocks, channel};
      for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const LightField light = lightChunk(blocks);
        int wrong = 0;
        BlockBox{{-1, 0, -1}, {kChunkWidth, kHeight, kChunkWidth}}.forEach(
            [&](const BlockPos& pos) { wrong += light.at(channel, pos) != plain.at(pos) ? 1 : 0; });
        EXPECT_EQ(wrong, 0) << hwy::TargetName(target) << ", channel " << indexOf(channel);
      }
      hwy::SetSupportedTargetsForTest(0);
    }
  }
}

TEST(Lighting, ALampInTheNextChunkShinesInItsOwnColour) {
  const LightField light = lightChunk(neighbourhoodOf(16, [](BlockPos pos) {
    if (pos == BlockPos{-1, 5, -1}) return Block::RedLamp;
    return pos.y == 15 ? Block::Stone : Block::Air;
  }));
  EXPECT_EQ(light.at(Channel::Red, {0, 5, 0}), 13);
  EXPECT_EQ(light.at(Channel::Green, {0, 5, 0}), 1);
  EXPECT_EQ(light.at(Channel::Sky, {0, 5, 0}), 0);
  EXPECT_EQ(light.at(Channel::Sky, {0, 16, 0}), kMaxLight);
}

TEST(Lighting, ARoofOfSlabsStopsDaylightAndLampsUnlessItGlows) {
  const auto lightUnder = [](Block material) {
    return lightChunk(neighbourhoodOf(16, [&](BlockPos pos) {
      if (pos == BlockPos{5, 11, 5}) return Block::BlueLamp;
      // Upper and lower ones by turns, which touch only along their edges.
      return pos.y == 10 ? posed(cutTo(material, Shape::Slab).value(), {.upper = pos.x % 2 != 0})
                         : Block::Air;
    }));
  };
  const LightField stone = lightUnder(Block::Stone);
  EXPECT_EQ(stone.at(Channel::Sky, {4, 10, 5}), kMaxLight);
  for (const Channel channel : kChannels) EXPECT_EQ(stone.at(channel, {5, 9, 5}), 0);
  const LightField glowing = lightUnder(Block::Glowstone);
  EXPECT_EQ(glowing.at(Channel::Sky, {4, 9, 5}), 0);
  EXPECT_EQ(glowing.at(Channel::Red, {4, 9, 5}), kMaxLight - 1);
}

TEST(Lighting, DaylightFadesThroughDeepWater) {
  const LightField light = lightChunk(neighbourhoodOf(48, [](BlockPos) { return Block::Water; }));
  EXPECT_EQ(light.at(Channel::Sky, {3, 38, 3}), 10);
  EXPECT_EQ(light.at(Channel::Sky, {3, 20, 3}), 1);
  EXPECT_EQ(light.at(Channel::Sky, {3, 10, 3}), 0);
}

}  // namespace
}  // namespace farfell
