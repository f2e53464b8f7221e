#include "voxel/grid_march.h"

#include <limits>

namespace farfell {
namespace {

struct Entry {
  double distance = std::numeric_limits<double>::infinity();
  Face face = Face::Up;
};

/// Where a ray comes into a box of the block at the origin, if it does.
Entry entryInto(const ShapeBox& box, const Ray& ray) {
  Entry entry{-std::numeric_limits<double>::infinity()};
  double exit = std::numeric_limits<double>::infinity();
  for (int axis = 0; axis < 3; ++axis) {
    const double low = box.low[axis] / double{kSixteenths} - ray.origin[axis];
    const double high = box.high[axis] / double{kSixteenths} - ray.origin[axis];
    const double pace = ray.direction[axis];
    if (pace == 0 && (low > 0 || high < 0)) return {};
    if (pace == 0) continue;
    if (const double in = (pace > 0 ? low : high) / pace; in > entry.distance)
      entry = {in, faceAlong(axis, pace < 0)};
    exit = std::min(exit, (pace > 0 ? high : low) / pace);
  }
  return entry.distance >= 0 && entry.distance <= exit ? entry : Entry{};
}

Entry entryIntoShape(const BlockSource& world, const BlockPos& pos, const Ray& ray) {
  const Block block = world(pos);
  const Joins joins = joinsOf(block, around(world, pos));
  // The gaps between rails are too fine to aim through.
  const bool railed = shapeOf(block) == Shape::Fence || shapeOf(block) == Shape::Gate;
  Entry first;
  for (const ShapeBox& box : railed ? std::vector{outlineOf(block, joins)} : boxesOf(block, joins))
    if (const Entry entry = entryInto(box, {ray.origin - glm::dvec3{pos}, ray.direction});
        entry.distance < first.distance)
      first = entry;
  return first;
}

}  // namespace

std::optional<Hit> march(const BlockSource& world, const Ray& ray, double reach,
                         bool (*wanted)(Block)) {
  BlockPos pos = blockAt(ray.origin);
  const auto exitAlong = [&](int axis) {
    if (ray.direction[axis] == 0) return std::numeric_limits<double>::infinity();
    const int wall = pos[axis] + (ray.direction[axis] > 0 ? 1 : 0);
    return (wall - ray.origin[axis]) / ray.direction[axis];
  };
  for (Entry entry;;) {
    if (const Block block = world(pos); wanted(block)) {
      if (!isWhole(block) && !isFluid(block)) entry = entryIntoShape(world, pos, ray);
      if (entry.distance <= reach)
        return Hit{pos, block, entry.face, ray.origin + ray.direction * entry.distance};
    }
    const int axis = std::min({0, 1, 2}, [&](int a, int b) { return exitAlong(a) < exitAlong(b); });
    entry = {exitAlong(axis), faceAlong(axis, ray.direction[axis] < 0)};
    if (entry.distance > reach) return std::nullopt;
    pos -= normalOf(entry.face);
  }
}

}  // namespace farfell
