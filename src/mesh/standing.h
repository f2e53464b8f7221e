#pragma once

#include "voxel/surface_tile.h"

namespace farfell {

/// Takes out of a tile what a relief would turn into a cone: towers and other structures, and trees
/// that stand apart and are near enough to show their shape. Returns a tile that has those as its
/// only cover.
SurfaceTile liftStanding(SurfaceTile& tile);

}  // namespace farfell
