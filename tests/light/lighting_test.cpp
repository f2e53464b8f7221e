#include "light/lighting.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <deque>

#include "support/scenery.h"

namespace farfell {
namespace {

constexpr int kHeight = 48;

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
    const Neighbourhood blocks =
        neighbourhoodOf(kHeight, [&](BlockPos pos) { return jumble(seed, pos); });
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

TEST(Lighting, DaylightFadesThroughDeepWater) {
  const LightField light = lightChunk(neighbourhoodOf(48, [](BlockPos) { return Block::Water; }));
  EXPECT_EQ(light.at(Channel::Sky, {3, 38, 3}), 10);
  EXPECT_EQ(light.at(Channel::Sky, {3, 20, 3}), 1);
  EXPECT_EQ(light.at(Channel::Sky, {3, 10, 3}), 0);
}

}  // namespace
}  // namespace farfell
