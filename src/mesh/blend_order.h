#pragma once

#include <cstdint>
#include <vector>

#include "mesh/block_mesh.h"

namespace farfell {

/// The eye's position as far as it affects the order of these quads, in sixteenths relative to
/// their mesh. They need sorting again only when this changes.
glm::ivec3 sortingPoint(const BlendedQuads& blended, const glm::dvec3& eye);

/// The quads' indices from back to front.
///
/// A ray only ever moves away from the eye along each axis, so it meets the sides of grid cells in
/// order of their Manhattan distance. That makes this order exact, which one by true distance is
/// not. A pane or a slope counts as the side of its cell that it faces.
std::vector<std::uint32_t> backToFront(const BlendedQuads& blended, const glm::ivec3& point);

}  // namespace farfell
