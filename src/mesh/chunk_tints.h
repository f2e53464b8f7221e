#pragma once

#include <array>

#include "mesh/quad.h"
#include "voxel/chunk.h"

namespace farfell {

/// The colours of blocks across one chunk, between those of the climate at its corners.
class ChunkTints {
 public:
  explicit ChunkTints(const Chunk::CornerTints& corners);

  /// At the north-west edge of a cell, for a block that has that tint.
  VertexColour at(Block block, Tint tint, const BlockPos& pos) const {
    return isPaint(block) ? narrowed(colourOfPaint(block))
                          : grids_[static_cast<int>(tint)][pos.z][pos.x];
  }

 private:
  static constexpr int kRowLength = 40;  ///< 33 edges, rounded up to whole vectors.
  using Row = std::array<VertexColour, kRowLength>;

  std::array<std::array<Row, kChunkWidth + 1>, static_cast<int>(Tint::Water) + 1> grids_;
};

}  // namespace farfell
