#pragma once

#include "mesh/chunk_mesher.h"
#include "mesh/chunk_work.h"

namespace farfell {

/// Adds the opaque cubes and the leaves of the present section, which are nearly all of any land.
void meshCubes(ChunkWork& work, MeshOptions options);

}  // namespace farfell
