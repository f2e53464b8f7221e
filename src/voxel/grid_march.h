#pragma once

#include <functional>
#include <optional>

#include "core/coordinates.h"
#include "voxel/block.h"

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
};

/// The first wanted block that the ray enters within `reach`. The block that it starts in is not
/// entered.
std::optional<Hit> march(const BlockSource& world, const Ray& ray, double reach,
                         bool (*wanted)(Block));

}  // namespace farfell
