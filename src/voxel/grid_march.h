#pragma once

#include <functional>
#include <optional>

#include "core/coordinates.h"
#include "voxel/shape.h"

namespace farfell {

/// The world, for code that reads it one block at a time.
using BlockSource = std::function<Block(const BlockPos&)>;

struct Ray {
  glm::dvec3 origin{0};
  glm::dvec3 direction{0, 0, -1};  ///< Of unit length.
};

struct Hit {
  BlockPos pos{0};
  Block block = Block::Air;
  Face face = Face::Up;  ///< The side through which the ray came in.
  glm::dvec3 point{0};
};

/// The blocks around one place.
inline Neighbours around(const BlockSource& world, const BlockPos& pos) {
  return [&world, pos](Face face) { return world(pos + normalOf(face)); };
}

/// The first wanted block whose shape the ray enters within `reach`. A shape that it starts in is
/// not entered.
std::optional<Hit> march(const BlockSource& world, const Ray& ray, double reach,
                         bool (*wanted)(Block));

}  // namespace farfell
