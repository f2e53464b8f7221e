#pragma once

#include <glm/vec2.hpp>

#include "mesh/shape_model.h"

namespace farfell {

/// Where a point of a door, torch or other fitting lies in its picture, in sixteenths from the top
/// left. Other blocks' pictures are fixed to the grid; these turn and move with the block.
glm::ivec2 texelOfFitting(Block block, const Facet& facet, const glm::ivec3& point);

}  // namespace farfell
