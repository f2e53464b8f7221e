#include "physics/body.h"

#include <algorithm>
#include <cmath>

#include "physics/obstacle.h"
#include "voxel/shape.h"

namespace farfell {
namespace {

/// Far more than a double's rounding at the edge of the world, and far less than anyone can see.
constexpr double kSkin = 1e-6;

glm::dvec3 lowCorner(const Body& body) { return {-body.halfWidth, 0, -body.halfWidth}; }
glm::dvec3 highCorner(const Body& body) { return {body.halfWidth, body.height, body.halfWidth}; }

bool overlapsAlong(const Body& body, const Obstacle& obstacle, int axis) {
  return obstacle.low[axis] < body.feet[axis] + highCorner(body)[axis] - kSkin &&
         obstacle.high[axis] > body.feet[axis] + lowCorner(body)[axis] + kSkin;
}

/// The cells whose obstacles can reach the body, which include those of fences beneath it.
BlockBox cellsInReach(const Body& body) {
  BlockBox cells = body.cells();
  cells.min.y = blockAt(body.feet - kFenceExtra + kSkin).y;
  return cells;
}

/// The obstacles from those cells that the body is in.
std::vector<Obstacle> overlapped(const BlockSource& world, const Body& body,
                                 const BlockBox& cells) {
  std::vector<Obstacle> obstacles = obstaclesFrom(world, cells);
  std::erase_if(obstacles, [&](const Obstacle& one) {
    return !overlapsAlong(body, one, 0) || !overlapsAlong(body, one, 1) ||
           !overlapsAlong(body, one, 2);
  });
  return obstacles;
}

}  // namespace

BlockBox Body::cells() const {
  return {blockAt(feet + lowCorner(*this) + kSkin), blockAt(feet + highCorner(*this) - kSkin)};
}

bool overlapsSolid(const BlockSource& world, const Body& body) {
  return !overlapped(world, body, cellsInReach(body)).empty();
}

bool wouldOverlap(const BlockSource& world, const Body& body, const BlockPos& pos, Block block) {
  const BlockSource changed = [&](const BlockPos& at) { return at == pos ? block : world(at); };
  return !overlapped(changed, body, {pos, pos}).empty() ||
         (overlapsSolid(changed, body) && !overlapsSolid(world, body));
}

bool slide(const BlockSource& world, Body& body, int axis, double distance) {
  if (distance == 0) return false;
  const bool forward = distance > 0;
  const int step = forward ? 1 : -1;
  const double lead = (forward ? highCorner(body) : lowCorner(body))[axis];
  const double start = body.feet[axis] + lead;
  const double cellDepth = axis == 1 ? 1 + kFenceExtra : 1;
  double stop = start + distance;
  bool stopped = false;

  BlockBox slice = cellsInReach(body);
  for (int cell = (forward ? body.cells().max : body.cells().min)[axis];
       (stop - (forward ? cell : cell + cellDepth)) * step > 0; cell += step) {
    slice.min[axis] = slice.max[axis] = cell;
    for (const Obstacle& obstacle : obstaclesFrom(world, slice)) {
      const double wall = (forward ? obstacle.low : obstacle.high)[axis];
      if ((wall - start) * step >= -kSkin && (stop - wall) * step > 0 &&
          overlapsAlong(body, obstacle, (axis + 1) % 3) &&
          overlapsAlong(body, obstacle, (axis + 2) % 3)) {
        stop = wall;
        stopped = true;
      }
    }
  }
  body.feet[axis] = stopped ? stop - lead : body.feet[axis] + distance;
  return stopped;
}

bool stride(const BlockSource& world, Body& body, int axis, double distance) {
  const Body start = body;
  if (!slide(world, body, axis, distance)) return false;
  // The lowest lift that helps is taken, since a higher one might not fit under a lintel.
  for (int lift = 1; lift <= kStepHeight * kSixteenths; ++lift) {
    Body over = start;
    slide(world, over, 1, static_cast<double>(lift) / kSixteenths);
    const bool stopped = slide(world, over, axis, distance);
    if ((over.feet[axis] - body.feet[axis]) * (distance > 0 ? 1 : -1) <= 2 * kSkin) continue;
    slide(world, over, 1, start.feet.y - over.feet.y);
    body = over;
    return stopped;
  }
  return true;
}

Body liftedFree(const BlockSource& world, Body body) {
  constexpr double kEdge = kWorldReach;
  body.feet.x = std::clamp(body.feet.x, -kEdge + body.halfWidth, kEdge + 1 - body.halfWidth);
  body.feet.z = std::clamp(body.feet.z, -kEdge + body.halfWidth, kEdge + 1 - body.halfWidth);
  for (;;) {
    const std::vector<Obstacle> obstacles = overlapped(world, body, cellsInReach(body));
    if (obstacles.empty()) return body;
    for (const Obstacle& one : obstacles) body.feet.y = std::max(body.feet.y, one.high.y);
  }
}

}  // namespace farfell
