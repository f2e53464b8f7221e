#include "physics/body.h"

#include <cmath>

namespace farfell {
namespace {

/// Far more than a double's rounding at the edge of the world, and far less than anyone can see.
constexpr double kSkin = 1e-6;

bool anySolid(const BlockSource& world, const BlockBox& box) {
  if (box.min.y < 0 || std::min(box.min.x, box.min.z) < -kWorldReach ||
      std::max(box.max.x, box.max.z) > kWorldReach)
    return true;
  bool found = false;
  box.forEach([&](const BlockPos& pos) { found = found || isSolid(world(pos)); });
  return found;
}

glm::dvec3 lowCorner(const Body& body) { return {-body.halfWidth, 0, -body.halfWidth}; }
glm::dvec3 highCorner(const Body& body) { return {body.halfWidth, body.height, body.halfWidth}; }

}  // namespace

BlockBox Body::cells() const {
  return {blockAt(feet + lowCorner(*this) + kSkin), blockAt(feet + highCorner(*this) - kSkin)};
}

bool overlapsSolid(const BlockSource& world, const Body& body) {
  return anySolid(world, body.cells());
}

bool slide(const BlockSource& world, Body& body, int axis, double distance) {
  if (distance == 0) return false;
  const bool forward = distance > 0;
  const int step = forward ? 1 : -1;
  const double lead = (forward ? highCorner(body) : lowCorner(body))[axis];
  const double goal = body.feet[axis] + lead + distance;

  BlockBox slice = body.cells();
  for (int cell = (forward ? slice.max : slice.min)[axis] + step;; cell += step) {
    const double wall = forward ? cell : cell + 1;
    if ((goal - wall) * step <= 0) break;
    slice.min[axis] = slice.max[axis] = cell;
    if (anySolid(world, slice)) {
      body.feet[axis] = wall - lead;
      return true;
    }
  }
  body.feet[axis] += distance;
  return false;
}

bool isSupported(const BlockSource& world, Body body) { return slide(world, body, 1, -0.01); }

Body liftedFree(const BlockSource& world, Body body) {
  constexpr double kEdge = kWorldReach;
  body.feet.x = std::clamp(body.feet.x, -kEdge + body.halfWidth, kEdge + 1 - body.halfWidth);
  body.feet.z = std::clamp(body.feet.z, -kEdge + body.halfWidth, kEdge + 1 - body.halfWidth);
  while (overlapsSolid(world, body)) body.feet.y = std::floor(body.feet.y) + 1;
  return body;
}

}  // namespace farfell
