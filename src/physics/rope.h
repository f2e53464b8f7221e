#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "physics/clearance.h"
#include "physics/rope_lie.h"

namespace farfell {

/// A chain of point masses under gravity and wind. A stiff, damped spring joins each to the next,
/// and a soft one, which resists kinks, to the one after. Each mass is the unit of mass.
///
/// Springs this stiff need many small steps a tick. Blocks are looked at only once a tick, to give
/// each mass a Room that the small steps keep it in, so no speed carries a mass through a wall.
/// Places on the rope are given as the length of rope from its first end.
class Rope {
 public:
  static constexpr double kTick = 1.0 / 60;  ///< Seconds.
  static constexpr double kGravity = 30;     ///< Blocks a second squared.

  enum class End : std::uint8_t { First, Last };

  /// Something that hangs on the rope.
  struct Load {
    double along = 0;
    double mass = 0;
    glm::dvec3 push{0};    ///< Its own acceleration, beside gravity.
    glm::ivec3 barred{0};  ///< Along each axis, the sign of the way that it cannot go.
  };

  /// A place on the rope, and how far that is from something.
  struct Nearest {
    double along = 0;
    double distance = 0;
  };

  /// Each end stays where it lies if it is `held`.
  Rope(const RopeLie& lie, std::array<bool, 2> held);

  /// Advances by kTick, unless it is asleep. Wind, in blocks a second, or a load wakes it.
  void tick(const BlockSource& world, const glm::dvec3& wind = {},
            const std::optional<Load>& load = {});
  /// The blocks around it have changed.
  void disturb();
  void letGo(End end);
  /// Sets the velocity of the two masses around a place.
  void fling(double along, const glm::dvec3& velocity);

  bool isHeld(End end) const { return held_[static_cast<int>(end)]; }
  int heldEnds() const { return (held_[0] ? 1 : 0) + (held_[1] ? 1 : 0); }
  bool isAsleep() const;
  double length() const { return link_ * static_cast<double>(masses_.size() - 1); }
  double radius() const { return radius_; }
  /// Around the whole of it.
  const Room& bounds() const { return bounds_; }
  /// Masses times small steps, which is what a tick costs.
  std::size_t work() const { return masses_.size() * static_cast<std::size_t>(substeps_); }

  /// The masses, that share of the way through the last tick.
  std::vector<glm::dvec3> points(double share = 1) const;
  glm::dvec3 pointAt(double along) const;
  glm::dvec3 velocityAt(double along) const;
  /// The place that comes nearest to a straight line between two points.
  Nearest nearestTo(const glm::dvec3& from, const glm::dvec3& to) const;
  /// Of motion, height and stretch.
  double energy() const;

 private:
  struct Mass {
    glm::dvec3 position{0};
    glm::dvec3 velocity{0};
    glm::dvec3 pull{0};   ///< Of the stiff spring to the next.
    glm::dvec3 drift{0};  ///< The acceleration from all but the stiff springs.
    Room room;
    double rest = 0;       ///< The unstretched length of the spring to the next.
    double lightness = 1;  ///< One over the mass, with its share of a load.
  };
  /// A mass, and the share of the way from it to the next.
  struct Between {
    std::size_t index;
    double share;
  };

  Between locate(double along) const;
  void findRooms(const BlockSource& world);
  void bear(const Load& load);
  void gatherDrift(const glm::dvec3& wind, const glm::dvec3& push);
  void substep();
  void measure();

  std::vector<Mass> masses_;
  std::vector<glm::dvec3> before_;  ///< Positions as the last tick began.
  std::vector<Clearance> clearances_;
  double link_;
  double radius_;
  int substeps_;
  std::array<bool, 2> held_;
  Room bounds_;
  int stillTicks_ = 0;
};

}  // namespace farfell
