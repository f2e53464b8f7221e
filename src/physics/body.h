#pragma once

#include <glm/vec3.hpp>

#include "voxel/grid_march.h"

namespace farfell {

/// An upright box that solid blocks stop, as do the floor and the sides of the world.
struct Body {
  glm::dvec3 feet{0};  ///< The middle of its underside.
  double halfWidth = 0.3;
  double height = 1.8;

  /// The blocks that it reaches into. Merely touching one does not count.
  BlockBox cells() const;
};

bool overlapsSolid(const BlockSource& world, const Body& body);

/// Moves the body along one axis, marching its whole leading face through the grid, so no speed
/// can carry it through a wall. Returns whether it was stopped, flush against what it hit.
bool slide(const BlockSource& world, Body& body, int axis, double distance);

/// Whether something solid is right beneath the body.
bool isSupported(const BlockSource& world, Body body);

/// The body itself if it is free, or else the nearest free place straight above.
Body liftedFree(const BlockSource& world, Body body);

}  // namespace farfell
