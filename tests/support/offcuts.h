#pragma once

#include "core/hash.h"
#include "support/blocks.h"
#include "voxel/block.h"

namespace farfell {

/// Air, stone, or an opaque shape in any pose, the same for the same seed.
inline Block offcut(std::uint64_t seed, const BlockPos& pos) {
  static const std::vector<Block> kChoices = [] {
    std::vector<Block> all(8, Block::Air);
    all.resize(11, Block::Stone);
    for (const char* name : {"oak_fence", "cobblestone_wall", "moss_carpet"})
      all.push_back(blockNamed(name).value());
    for (const Shape shape : {Shape::Slab, Shape::Stairs, Shape::Stairs})
      for (const Face facing : kSides)
        for (const bool upper : {false, true})
          all.push_back(
              posed(cutTo(Block::Stone, shape).value(), {.facing = facing, .upper = upper}));
    return all;
  }();
  return kChoices[hashOf(seed, pos.x, pos.y, pos.z) % kChoices.size()];
}

}  // namespace farfell
