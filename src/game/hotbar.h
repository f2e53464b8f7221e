#pragma once

#include <algorithm>
#include <array>

#include "voxel/block.h"

namespace farfell {

/// The blocks at hand, one of which is held.
struct Hotbar {
  static constexpr int kSlots = 9;

  std::array<Block, kSlots> blocks{Block::StoneBricks, Block::OakPlanks, Block::OakLog,
                                   Block::Glass,       Block::Glowstone, Block::RedLamp,
                                   Block::BlueLamp,    Block::GoldBlock, Block::Water};
  int selected = 0;

  Block held() const { return blocks[selected]; }
  void step(int slots) { selected = ((selected + slots) % kSlots + kSlots) % kSlots; }
  /// Holds the block: in its own slot if it has one, or else in place of what is held.
  void pick(Block block) {
    const auto* slot = std::ranges::find(blocks, block);
    if (slot != blocks.end()) selected = static_cast<int>(slot - blocks.begin());
    blocks[selected] = block;
  }

  bool operator==(const Hotbar&) const = default;
};

}  // namespace farfell
