#pragma once

#include <glm/vec3.hpp>

#include "voxel/grid_march.h"

namespace farfell {

/// The highest ledge that is walked up without a jump: a slab, with a carpet's worth to spare.
inline constexpr double kStepHeight = 9.0 / 16;

/// An upright box that obstacles stop (physics/obstacle.h).
struct Body {
  glm::dvec3 feet{0};  ///< The middle of its underside.
  double halfWidth = 0.3;
  double height = 1.8;

  /// The blocks that it reaches into. Merely touching one does not count.
  BlockBox cells() const;
};

bool overlapsSolid(const BlockSource& world, const Body& body);
/// Whether that block, if it were put there, would be in the body, or would make a neighbour such
/// as a fence reach into it.
bool wouldOverlap(const BlockSource& world, const Body& body, const BlockPos& pos, Block block);

/// Moves the body along one axis, marching its whole leading face through the grid, so no speed
/// can carry it through a wall. Returns whether it was stopped, flush against what it hit.
bool slide(const BlockSource& world, Body& body, int axis, double distance);

/// As slide() along the ground, but up any ledge of kStepHeight or less that has room above it.
bool stride(const BlockSource& world, Body& body, int axis, double distance);

/// The body itself if it is free, or else the nearest free place straight above.
Body liftedFree(const BlockSource& world, Body body);

}  // namespace farfell
