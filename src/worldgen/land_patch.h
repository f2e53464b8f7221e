#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/coordinates.h"
#include "voxel/block.h"

namespace farfell {

/// A rectangle of land that replaces what a seed would give. It is immutable, and its copies share
/// their samples.
class LandPatch {
 public:
  static constexpr int kLongestSide = 16'384;
  /// Levels to a block. The fraction keeps slopes smooth, for soils and for far terrain.
  static constexpr int kLevelsPerBlock = 16;
  /// The furthest from the box that the ground is reshaped to meet it. It mostly takes far less.
  static constexpr int kWidestMargin = 480;

  /// Arrays run from west to east, then from north to south.
  struct Samples {
    int width = 0;
    int depth = 0;
    /// Of each column, above the bottom of the lowest top block of them all.
    std::vector<std::uint16_t> levels{};
    /// The top block of each column, or air for natural ground. Empty if all of it is natural.
    std::vector<Block> tops{};
    /// Blocks from the lowest top block up to the highest water. At 0 or less, all is dry.
    int sea = 0;

    bool operator==(const Samples&) const = default;
  };

  /// Lies south-east of the origin with its sea at the world's, whether or not it fits there.
  explicit LandPatch(Samples samples);

  /// The same land elsewhere: its lowest top block at `lowestY`, or else its sea at the world's.
  /// Throws Failure if it does not fit the world there.
  LandPatch at(ColumnPos northWest, std::optional<int> lowestY) const;

  /// The columns that it replaces, from its lowest top block to its highest.
  BlockBox box() const { return box_; }
  /// Everything whose generation it may change.
  BlockBox reach() const;
  /// The surface of its water, as kSeaLevel is of the world's.
  int seaLevel() const { return box_.min.y + samples_->sea + 1; }
  /// How many blocks of ground lie in box().
  std::int64_t blocks() const { return blocks_; }
  /// Above this, natural ground is under snow.
  float snowLine() const { return static_cast<float>(box_.min.y) + snowLine_; }
  const Samples& samples() const { return *samples_; }

  // These take a column of the world. For one outside box(), they answer for the nearest inside.

  int topY(ColumnPos column) const { return box_.min.y + levelAt(column) / kLevelsPerBlock; }
  /// Of the surface, unrounded: from topY() + 1 up.
  float height(ColumnPos column) const {
    return static_cast<float>(box_.min.y + 1) +
           static_cast<float>(levelAt(column)) / kLevelsPerBlock;
  }
  /// Rise a block.
  float slope(ColumnPos column) const;
  /// The top block that the samples give, or air if they leave it to nature.
  Block coat(ColumnPos column) const {
    return samples_->tops.empty() ? Block::Air : samples_->tops[indexOf(column)];
  }
  /// What a preview shows from above: water, the coat, or roughly what nature will put there.
  Block topBlock(ColumnPos column) const;

  /// Whether they are the very same samples in the same place.
  bool operator==(const LandPatch&) const = default;

 private:
  std::size_t indexOf(ColumnPos column) const {
    const std::size_t x = std::clamp(column.x - box_.min.x, 0, samples_->width - 1);
    const std::size_t z = std::clamp(column.z - box_.min.z, 0, samples_->depth - 1);
    return z * samples_->width + x;
  }
  int levelAt(ColumnPos column) const { return samples_->levels[indexOf(column)]; }

  std::shared_ptr<const Samples> samples_;
  BlockBox box_;
  std::int64_t blocks_ = 0;
  float snowLine_ = 0;  ///< Above the lowest top block.
};

}  // namespace farfell
