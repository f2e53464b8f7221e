#pragma once

#include "voxel/light_field.h"
#include "voxel/neighbourhood.h"

namespace farfell {

/// Leaves dim the daylight that falls through them, but never below this.
inline constexpr int kCanopyLight = 8;

/// Lights a chunk from nothing but the blocks around it, so there is no light to store, update or
/// save, and an edit cannot leave any behind.
///
/// Daylight falls straight down until it meets an opaque block, losing one level to each leaf and
/// one to every second block of water. From there, and from glowing blocks, light spreads through
/// everything that is not opaque, losing one level a step. It enters the cells of slabs and stairs,
/// but does not cross the sides that they close.
LightField lightChunk(const Neighbourhood& blocks);

}  // namespace farfell
