#pragma once

#include <vector>

#include <glm/vec3.hpp>

#include "voxel/grid_march.h"

namespace farfell {

/// A box at its place in the world, in blocks.
struct Obstacle {
  glm::dvec3 low{0};
  glm::dvec3 high{0};
};

/// How far above their cells fences, walls and closed gates reach, so that no jump clears them.
inline constexpr double kFenceExtra = 0.5;

/// Adds the boxes that the block there is seen to have, if it is solid. All that is beneath the
/// world or beside it is solid.
void addSolidBoxes(const BlockSource& world, const BlockPos& pos, std::vector<Obstacle>& boxes);

/// What the blocks in those cells put in a body's way: their boxes, but with fences, walls and
/// closed gates filled in and made taller, and without open gates.
std::vector<Obstacle> obstaclesFrom(const BlockSource& world, const BlockBox& cells);

}  // namespace farfell
