#pragma once

#include <vector>

#include "physics/obstacle.h"

namespace farfell {

/// A box that a point can move about in freely.
struct Room {
  glm::dvec3 low{0};
  glm::dvec3 high{0};

  bool contains(const glm::dvec3& point) const {
    return point.y >= low.y && point.y <= high.y && point.x >= low.x && point.x <= high.x &&
           point.z >= low.z && point.z <= high.z;
  }
  glm::dvec3 nearest(const glm::dvec3& point) const { return glm::clamp(point, low, high); }
};

/// Finds room for a small ball among the blocks. It remembers those around the ball, and reads the
/// world again only when the ball has moved on.
class Clearance {
 public:
  struct Ball {
    double radius = 0;
    /// Narrower boxes count as this wide, so that none can slip between two balls of a chain.
    double narrowest = 0;
  };

  /// For the ball's centre, which it contains, and no further than `reach` from there along each
  /// axis. A centre that is inside a block has no room at all.
  Room around(const BlockSource& world, const Ball& ball, const glm::dvec3& centre,
              const glm::dvec3& reach);
  /// The blocks have changed.
  void forget() { known_ = {}; }

 private:
  void read(const BlockSource& world, const BlockBox& cells);

  Room known_;  ///< The space whose boxes are in boxes_.
  std::vector<Obstacle> boxes_;
};

}  // namespace farfell
