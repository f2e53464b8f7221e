#pragma once

#include "mesh/block_mesh.h"
#include "voxel/surface_tile.h"

namespace farfell {

/// Far terrain as boxes, one stack to a cell, for where single blocks are still large enough to be
/// missed. X and Z are scaled to the width of a chunk. Quarter n of the tile is east if n & 1 and
/// south if n & 2, and has skirts that hide the gap to a neighbour of any detail.
BlockMesh meshColumns(const SurfaceTile& tile);

/// The same without the ground and water: only what stands on them.
BlockMesh meshStanding(const SurfaceTile& tile);

}  // namespace farfell
