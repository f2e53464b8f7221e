#pragma once

#include "noise/random.h"
#include "worldgen/chunk_canvas.h"

namespace farfell {

/// Seeds a chunk's stone with small veins, each ore at its own depths.
void seedOres(Key key, ChunkCanvas& canvas);

}  // namespace farfell
