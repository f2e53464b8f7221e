#pragma once

#include "mesh/chunk_mesher.h"
#include "mesh/chunk_work.h"

namespace farfell {

/// Whether all that shows of the chunk's water is flat and horizontal.
bool isWaterLevel(const Neighbourhood& blocks, const Obstacles& obstacles);

/// Adds the water and the thin lava of the present section. Other lava is meshed as cubes are.
void meshFluids(ChunkWork& work, MeshOptions options);

}  // namespace farfell
