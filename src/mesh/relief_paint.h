#pragma once

#include "mesh/relief_mesh.h"

namespace farfell {

/// Fills in a relief's pictures with what the tile's blocks would average to.
void paintRelief(const SurfaceTile& tile, const BlockColours& colours, ReliefMesh& mesh);

}  // namespace farfell
