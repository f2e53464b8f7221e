#pragma once

#include "terrain/terrain.h"
#include "voxel/grid_march.h"
#include "worldgen/model.h"

// Edits that are small enough to work out at once.
namespace farfell {

enum class Brush : std::uint8_t { Raise, Lower, Smooth, Paint };

/// One dab on the ground around a block. Turf and plants move with the surface, and trees are not
/// ground. Only Paint uses `coat`.
ChangeSet dab(const BlockSource& world, Brush brush, const BlockPos& centre, int radius,
              Block coat);

/// A ball of that radius drawn from one block to another. With none, it is one block thick.
ChangeSet line(const BlockPos& from, const BlockPos& to, int radius, Block block);

/// A tree whose first block is at `foot`. It grows around whatever is solid.
ChangeSet planting(const BlockSource& world, const Model& tree, const BlockPos& foot);

}  // namespace farfell
