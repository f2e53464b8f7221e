#include "worldgen/land_patch.h"

#include <array>
#include <string>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "core/error.h"

namespace farfell {
namespace {

/// A landmark that a margin touches is left out, and trees may then grow where it stood.
constexpr int kWidestLandmark = 96;

/// How many columns have their top block at each height above the lowest.
using Census = std::array<std::int64_t, kWorldHeight>;

/// Snow caps the highest few of the dry columns, unless they are mere hills.
float snowLineOf(const Census& census, int sea, int highest) {
  constexpr int kLowestSnow = 72;  ///< Blocks above the sea.
  constexpr int kColumnsPerSnowy = 22;
  std::int64_t dry = 0;
  for (int y = std::max(sea, 0); y <= highest; ++y) dry += census[y];
  int line = highest;
  for (std::int64_t above = 0; line > 0 && above * kColumnsPerSnowy < dry; --line)
    above += census[line];
  // A lone peak on a plain is not white all the way down.
  return static_cast<float>(std::max({line, sea + kLowestSnow, (sea + 2 * highest) / 3}));
}

}  // namespace

LandPatch::LandPatch(Samples samples)
    : samples_(std::make_shared<const Samples>(std::move(samples))) {
  Census census{};
  for (const int level : samples_->levels) ++census.at(level / kLevelsPerBlock);
  int highest = 0;
  for (int y = 0; y < kWorldHeight; ++y) {
    blocks_ += census[y] * (y + 1);
    if (census[y] > 0) highest = y;
  }
  box_ = BlockBox{BlockPos{0}, {samples_->width - 1, highest, samples_->depth - 1}}.moved(
      {0, kSeaLevel - 1 - samples_->sea, 0});
  snowLine_ = snowLineOf(census, samples_->sea, highest);
}

LandPatch LandPatch::at(ColumnPos northWest, std::optional<int> lowestY) const {
  using std::to_string;
  const BlockPos size = box_.size();
  const std::int64_t bottom = lowestY.value_or(kSeaLevel - 1 - samples_->sea);
  const int tall = std::max(size.y, samples_->sea + 1);
  if (tall > kWorldHeight) throw Failure{"the sea would be deeper than the world; lower --sea"};
  if (bottom < 0 || bottom + tall > kWorldHeight)
    throw Failure{"the terrain would reach from Y = " + to_string(bottom) + " to " +
                  to_string(bottom + tall - 1) + ", and the world only from 0 to " +
                  to_string(kWorldHeight - 1) + "; lower --height, or place it at a Y from 0 to " +
                  to_string(kWorldHeight - tall)};
  if (std::min(northWest.x, northWest.z) < -kWorldReach || northWest.x > kWorldReach + 1 - size.x ||
      northWest.z > kWorldReach + 1 - size.z)
    throw Failure{"the terrain would cross the edge of the world, " + to_string(kWorldReach) +
                  " blocks out; place it further in"};
  LandPatch placed = *this;
  placed.box_ = box_.moved(BlockPos{northWest.x, bottom, northWest.z} - box_.min);
  return placed;
}

BlockBox LandPatch::reach() const {
  return box_.grown(kWidestMargin + kWidestLandmark).within(kWholeWorld);
}

float LandPatch::slope(ColumnPos column) const {
  const auto [x, z] = column;
  const glm::vec2 rise{height({x + 1, z}) - height({x - 1, z}),
                       height({x, z + 1}) - height({x, z - 1})};
  return glm::length(rise) / 2;
}

Block LandPatch::topBlock(ColumnPos column) const {
  if (topY(column) + 1 < seaLevel()) return Block::Water;
  if (coat(column) != Block::Air) return coat(column);
  if (height(column) > snowLine()) return Block::SnowBlock;
  if (slope(column) > 1.3F) return Block::Stone;
  return topY(column) <= seaLevel() ? Block::Sand : Block::GrassBlock;
}

}  // namespace farfell
