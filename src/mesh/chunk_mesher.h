#pragma once

#include "mesh/block_mesh.h"
#include "voxel/light_field.h"
#include "voxel/neighbourhood.h"

namespace farfell {

/// The visible faces of the centre chunk, lit and merged. Any thread may call it.
BlockMesh meshChunk(const Neighbourhood& blocks, const LightField& light);

}  // namespace farfell
