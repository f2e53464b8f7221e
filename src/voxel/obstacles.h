#pragma once

#include "voxel/partitions.h"

namespace farfell {

/// What stops or dims light and sight in and around a chunk.
struct Obstacles {
  explicit Obstacles(const Neighbourhood& blocks)
      : opaque(blocks.where(fillsCell)),
        leaves(blocks.where(hasForm<Form::Leaves>)),
        water(blocks.where(isWater)),
        partitions(blocks, isPartition) {}

  WideBits opaque;
  WideBits leaves;
  WideBits water;
  Partitions partitions;
};

}  // namespace farfell
