#include "physics/obstacle.h"

#include <span>

#include "voxel/shape.h"

namespace farfell {
namespace {

Block blockOrBound(const BlockSource& world, const BlockPos& pos) {
  return isInWorld({pos.x, std::min(pos.y, 0), pos.z}) ? world(pos) : Block::Bedrock;
}

void addBoxes(const BlockSource& world, const BlockPos& pos, Block block,
              std::vector<Obstacle>& boxes) {
  const glm::dvec3 corner{pos};
  if (isWhole(block)) {
    boxes.push_back({corner, corner + 1.0});
  } else if (isSolid(block)) {
    const Joins joins = joinsOf(block, [&](Face face) { return world(pos + normalOf(face)); });
    for (const ShapeBox& box : boxesOf(block, joins))
      boxes.push_back({corner + glm::dvec3{box.low} / double{kSixteenths},
                       corner + glm::dvec3{box.high} / double{kSixteenths}});
  }
}

}  // namespace

void addSolidBoxes(const BlockSource& world, const BlockPos& pos, std::vector<Obstacle>& boxes) {
  addBoxes(world, pos, blockOrBound(world, pos), boxes);
}

std::vector<Obstacle> obstaclesFrom(const BlockSource& world, const BlockBox& cells) {
  std::vector<Obstacle> obstacles;
  cells.forEach([&](const BlockPos& pos) {
    const Block block = blockOrBound(world, pos);
    const Shape shape = shapeOf(block);
    if (shape == Shape::Gate && poseOf(block).open) return;
    const std::size_t first = obstacles.size();
    addBoxes(world, pos, block, obstacles);
    if (shape != Shape::Fence && shape != Shape::Wall && shape != Shape::Gate) return;
    for (Obstacle& part : std::span{obstacles}.subspan(first)) {
      part.low.y = pos.y;
      part.high.y = pos.y + 1 + kFenceExtra;
    }
  });
  return obstacles;
}

}  // namespace farfell
