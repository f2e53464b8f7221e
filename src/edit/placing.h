#pragma once

#include "terrain/terrain.h"
#include "voxel/grid_march.h"

namespace farfell {

/// What placing a block by hand changes: it takes its pose from the side and the spot that were hit
/// and from the way that the builder faces. Empty if it cannot go there.
ChangeSet placing(const BlockSource& world, Block held, const Hit& hit, Face heading);

/// Opens or shuts the door, trapdoor or gate that was hit. Empty for any other block.
ChangeSet swinging(const BlockSource& world, const Hit& hit);

}  // namespace farfell
