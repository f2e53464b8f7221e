#pragma once

#include <span>
#include <vector>

#include "voxel/shape.h"

namespace farfell {

/// A box of blocks that is in no world: a clipboard, or a model on its way in or out.
class Volume {
 public:
  static constexpr std::int64_t kMostCells = std::int64_t{512} << 20;

  /// Throws Failure if a volume of that size would be empty, taller than the world, or more than
  /// kMostCells. The message completes a sentence that begins with the name of the thing.
  static void requireFit(std::int64_t width, std::int64_t height, std::int64_t depth);

  /// Calls requireFit() before it takes any memory.
  explicit Volume(const BlockPos& size, Block everywhere = Block::Void);

  const BlockPos& size() const { return size_; }
  BlockBox box() const { return {BlockPos{0}, size_ - 1}; }

  Block operator[](const BlockPos& pos) const { return row(pos.y, pos.z)[pos.x]; }
  Block& operator[](const BlockPos& pos) { return row(pos.y, pos.z)[pos.x]; }
  /// Air outside the box.
  Block at(const BlockPos& pos) const { return box().contains(pos) ? (*this)[pos] : Block::Air; }

  /// From west to east.
  std::span<const Block> row(int y, int z) const { return cells().subspan(start(y, z), size_.x); }
  std::span<Block> row(int y, int z) { return cells().subspan(start(y, z), size_.x); }
  /// In order of Y, then Z, then X.
  std::span<const Block> cells() const { return cells_; }
  std::span<Block> cells() { return cells_; }

  /// How many cells are neither air nor void.
  std::int64_t count() const;
  /// With stairs, logs and the like turned too.
  Volume turned(Turn turn) const;

  bool operator==(const Volume&) const = default;

 private:
  std::size_t start(int y, int z) const {
    return (static_cast<std::size_t>(y) * size_.z + z) * size_.x;
  }

  BlockPos size_;
  std::vector<Block> cells_;
};

}  // namespace farfell
