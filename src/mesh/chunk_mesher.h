#pragma once

#include "mesh/block_mesh.h"
#include "voxel/light_field.h"
#include "voxel/neighbourhood.h"

namespace farfell {

/// Water that moves needs a vertex at every block, and its shores marked.
enum class WaterMesh : bool { Still, Wavy };

/// The visible faces of the centre chunk, lit and merged. Any thread may call it.
BlockMesh meshChunk(const Neighbourhood& blocks, const LightField& light,
                    WaterMesh water = WaterMesh::Still);

}  // namespace farfell
