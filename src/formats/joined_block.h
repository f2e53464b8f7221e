#pragma once

#include "voxel/volume.h"

namespace farfell {

/// A cell of a volume, with what its neighbours make of its shape.
struct JoinedBlock {
  Block block = Block::Air;
  Joins joins{};

  static JoinedBlock at(const Volume& blocks, const BlockPos& pos) {
    const Block block = blocks[pos];
    if (formOf(block) != Form::Shaped) return {block};
    return {block, joinsOf(block, [&](Face side) { return blocks.at(pos + normalOf(side)); })};
  }

  /// Differs wherever the block or its joins do.
  std::uint32_t key() const {
    return indexOf(block) | static_cast<int>(joins.sides.to_ulong()) << 16 |
           static_cast<int>(joins.bend) << 22 | (joins.post ? 1 << 25 : 0);
  }
};

}  // namespace farfell
