#pragma once

#include "mesh/quad.h"
#include "voxel/neighbourhood.h"

namespace farfell {

/// The height of a fluid's surface at the north-west edge of a cell, in sixteenths above the cell's
/// floor. It depends only on the four cells around that edge, so all of them agree on it.
int surfaceAt(const Neighbourhood& blocks, const BlockPos& edge, Form fluid);

/// Moves the corners of a whole side of some cells of water or lava down to the surface: their own,
/// or that of the pool they fall into. `pos` is any one of the cells.
void lowerToSurface(QuadSketch& sketch, const Neighbourhood& blocks, const BlockPos& pos);

}  // namespace farfell
