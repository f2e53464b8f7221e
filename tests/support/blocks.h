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

/// The block's material cut to that shape, if it comes so.
inline std::optional<Block> cutTo(Block block, Shape shape) {
  for (const Block kind : blockKinds())
    if (typeOf(kind).base == typeOf(block).base && shapeOf(kind) == shape) return kind;
  return std::nullopt;
}

}  // namespace farfell
