#include "voxel/grid_march.h"

#include <limits>

namespace farfell {

std::optional<Hit> march(const BlockSource& world, const Ray& ray, double reach,
                         bool (*wanted)(Block)) {
  BlockPos pos = blockAt(ray.origin);
  const auto exitAlong = [&](int axis) {
    if (ray.direction[axis] == 0) return std::numeric_limits<double>::infinity();
    const int wall = pos[axis] + (ray.direction[axis] > 0 ? 1 : 0);
    return (wall - ray.origin[axis]) / ray.direction[axis];
  };
  while (true) {
    const int axis = std::min({0, 1, 2}, [&](int a, int b) { return exitAlong(a) < exitAlong(b); });
    if (exitAlong(axis) > reach) return std::nullopt;
    const Face out = faceAlong(axis, ray.direction[axis] > 0);
    pos += normalOf(out);
    if (const Block block = world(pos); wanted(block)) return Hit{pos, block, opposite(out)};
  }
}

}  // namespace farfell
