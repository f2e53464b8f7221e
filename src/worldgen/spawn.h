#pragma once

#include "worldgen/layers.h"

namespace farfell {

/// An open, green hilltop near the origin, facing its best view: mountains, with water if any.
Spot findSpawn(const Layers& layers);

}  // namespace farfell
