#pragma once

#include "mesh/block_mesh.h"
#include "mesh/section_masks.h"

namespace farfell {

/// Finds the mouth and the openings of the section that starts at `baseY`. `dark` is the open
/// space that no sky light reaches, and `sunlit` the rest of the open space.
Cave findOpenings(const PaddedBits& dark, const PaddedBits& sunlit, int baseY);

}  // namespace farfell
