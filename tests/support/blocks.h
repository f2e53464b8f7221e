#pragma once

#include "voxel/block.h"

namespace farfell {

/// Any state that a world can hold, paint included, chosen by a number.
inline Block anyBlock(std::uint64_t number) {
  const Block block = blockInRow(number % kBlockTable.size());
  if (number % 7 == 3) return static_cast<Block>(indexOf(Block::Paint) | (number & 0x7fff));
  return block == Block::Void ? Block::Air : block;
}

/// The state must exist.
inline Block named(std::string_view name) { return blockNamed(name).value(); }

}  // namespace farfell
