#pragma once

#include <cstdint>

#include "voxel/block.h"
#include "voxel/tints.h"

namespace farfell {

/// What one column of the world looks like from outside: all that far terrain and maps know of it.
/// Heights are of surfaces, so the highest block of the ground is at floor(ground) - 1.
struct SurfaceColumn {
  float ground = 0;
  Block top = Block::Stone;    ///< The highest block of the ground.
  Block cliff = Block::Stone;  ///< What a steep drop shows below that.

  /// Water, lava or ice that lies on the ground up to `fluidTop`, or air.
  Block fluid = Block::Air;
  std::int16_t fluidTop = 0;

  /// A crown or a structure from `coverBottom` to `coverTop`, or air.
  Block cover = Block::Air;
  std::int16_t coverBottom = 0;
  std::int16_t coverTop = 0;
  /// A trunk, one block thick, that stands in this cell and holds up the cover, or air.
  Block stem = Block::Air;

  Tints tints;
};

}  // namespace farfell
