#pragma once

#include <span>
#include <vector>

#include "voxel/section.h"
#include "worldgen/columns.h"
#include "worldgen/ground.h"

namespace farfell {

/// One chunk while it is being made: its blocks, unpacked, and the ground in and just around it.
/// Positions are within the chunk.
class ChunkCanvas {
 public:
  /// The chunk's columns and one more on every side.
  static constexpr Grid gridOf(ChunkPos pos) {
    return widened({pos.corner(), 1, kChunkWidth, kChunkWidth}, 1);
  }

  /// Lays down rock, soil and fluids. The grounds are over gridOf().
  ChunkCanvas(ChunkPos pos, std::vector<Ground> grounds, int height);

  ChunkPos pos() const { return pos_; }
  int height() const { return static_cast<int>(blocks_.size()) / (kChunkWidth * kChunkWidth); }
  /// The lowest and the highest Ground::top() of the chunk's own columns.
  int lowestTop() const { return lowestTop_; }
  int highestTop() const { return highestTop_; }

  /// X and Z run from -1 to kChunkWidth.
  const Ground& ground(int x, int z) const { return grounds_[gridOf({}).index(x + 1, z + 1)]; }
  Block& at(int x, int y, int z) { return blocks_[cellIndex(x, y, z)]; }
  Block& at(const BlockPos& pos) { return at(pos.x, pos.y, pos.z); }
  std::span<const Block> blocks() const { return blocks_; }

  static void forEachColumn(auto&& visit) {
    for (int z = 0; z < kChunkWidth; ++z)
      for (int x = 0; x < kChunkWidth; ++x) visit(x, z);
  }

 private:
  ChunkPos pos_;
  std::vector<Ground> grounds_;
  std::vector<Block> blocks_;
  int lowestTop_ = kWorldHeight;
  int highestTop_ = 0;
};

}  // namespace farfell
