#pragma once

#include "noise/random.h"
#include "worldgen/canvas.h"

namespace farfell {

/// Seeds a chunk's stone with small veins, each ore at its own depths.
void seedOres(Key key, Canvas& canvas);

}  // namespace farfell
