#pragma once

#include <span>
#include <vector>

#include "voxel/chunk.h"

namespace farfell {

/// A tree or a building while it is being shaped. The origin is the first block above the ground
/// at its middle, and whatever is set out of bounds is dropped.
class Sculpture {
 public:
  /// How far roots and foundations go down, to meet sloping ground.
  static constexpr int kFooting = 5;

  Sculpture(int reach, int height);

  const BlockBox& bounds() const { return bounds_; }
  Block at(const BlockPos& pos) const {
    return bounds_.contains(pos) ? blocks_[indexOf(pos)] : Block::Air;
  }
  void set(const BlockPos& pos, Block block) {
    if (bounds_.contains(pos)) blocks_[indexOf(pos)] = block;
  }

  /// From the bottom of the bounds up.
  std::span<const Block> column(int x, int z) const {
    return std::span{blocks_}.subspan(indexOf({x, bounds_.min.y, z}), bounds_.size().y);
  }

  /// Carries what stands on the ground down into it, and removes whatever nothing holds up.
  void settle();

 private:
  int indexOf(const BlockPos& pos) const {
    const BlockPos from = pos - bounds_.min, size = bounds_.size();
    return (from.z * size.x + from.x) * size.y + from.y;
  }

  BlockBox bounds_;
  std::vector<Block> blocks_;
};

/// A finished sculpture, as runs of blocks up each column: quick to stamp and to see from above.
class Model {
 public:
  /// One block from `bottom` up to, but not including, `top`.
  struct Run {
    Block block = Block::Air;
    std::int16_t bottom = 0;
    std::int16_t top = 0;
  };

  /// The outlines in sum: how many columns have one, and its mean bottom and top.
  struct Crown {
    float area = 0;
    float bottom = 0;
    float top = 0;
  };

  Model() = default;
  explicit Model(Sculpture sculpture);

  /// No block is further than this from the origin along X or Z.
  int reach() const { return reach_; }
  int height() const { return height_; }

  /// From the bottom up. X and Z must be within reach.
  std::span<const Run> runs(int x, int z) const;
  /// A column as one run of its highest block. Under leaves, it leaves out the trunk.
  Run outline(int x, int z) const { return outlines_[indexOf(x, z)]; }
  Crown crown() const { return crown_; }

  std::vector<Placement> placements() const;

 private:
  int indexOf(int x, int z) const { return (z + reach_) * (2 * reach_ + 1) + x + reach_; }

  int reach_ = 0;
  int height_ = 0;
  Crown crown_;
  std::vector<Run> runs_;
  std::vector<std::uint32_t> starts_;
  std::vector<Run> outlines_;
};

}  // namespace farfell
