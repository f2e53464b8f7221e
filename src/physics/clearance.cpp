#include "physics/clearance.h"

#include <algorithm>

#include <glm/vector_relational.hpp>

namespace farfell {
namespace {

/// More than a double's rounding at the edge of the world.
constexpr double kTouch = 1e-7;

bool intersects(const Room& room, const Obstacle& box) {
  return glm::all(glm::lessThan(box.low + kTouch, room.high)) &&
         glm::all(glm::greaterThan(box.high - kTouch, room.low));
}

}  // namespace

void Clearance::read(const BlockSource& world, const BlockBox& cells) {
  known_ = {cells.min, cells.max + 1};
  boxes_.clear();
  cells.forEach([&](const BlockPos& pos) { addSolidBoxes(world, pos, boxes_); });
}

Room Clearance::around(const BlockSource& world, const Ball& ball, const glm::dvec3& centre,
                       const glm::dvec3& reach) {
  Room room{centre - reach, centre + reach};
  const double widest = std::max(ball.radius, ball.narrowest / 2);
  const glm::dvec3 border{widest, ball.radius, widest};
  if (const Room needed{room.low - border, room.high + border};
      !known_.contains(needed.low) || !known_.contains(needed.high))
    read(world, {blockAt(needed.low), blockAt(needed.high)});

  // Boxes that the centre squarely faces go first. That cuts the room off from the rest of a floor
  // or a wall, whose joints would otherwise be taken for ledges.
  for (const int mostAxesApart : {1, 3}) {
    for (const Obstacle& box : boxes_) {
      glm::dvec3 margin = glm::max((ball.narrowest - (box.high - box.low)) / 2.0, ball.radius);
      margin.y = ball.radius;
      const Obstacle grown{box.low - margin, box.high + margin};
      if (!intersects(room, grown)) continue;
      if (intersects({centre, centre}, box)) return {centre, centre};

      const glm::dvec3 gap = glm::max(grown.low - centre, centre - grown.high);
      const glm::ivec3 apart{glm::greaterThan(gap, glm::dvec3{-kTouch})};
      if (apart.x + apart.y + apart.z > mostAxesApart) continue;
      const int axis = gap.y >= std::max(gap.x, gap.z) ? 1 : gap.x >= gap.z ? 0 : 2;
      if (2 * centre[axis] > box.low[axis] + box.high[axis]) {
        room.low[axis] = std::min(grown.high[axis], centre[axis]);
      } else {
        room.high[axis] = std::max(grown.low[axis], centre[axis]);
      }
    }
  }
  return room;
}

}  // namespace farfell
