#include "physics/rope_lie.h"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "physics/clearance.h"

namespace farfell {
namespace {

constexpr int kFewestLinks = 4;
constexpr double kTightestCoil = 0.45;  ///< The radius of a coil's first turn.

RopeLie unplaced(double length, double radius) {
  const int links =
      std::max(kFewestLinks, static_cast<int>(std::ceil(length / RopeLie::kLongestLink)));
  return {std::vector<glm::dvec3>(links + 1), std::vector<double>(links), length / links, radius};
}

/// Moves the points of a rope through the world, one at a time.
class Placer {
 public:
  Placer(const BlockSource& world, const RopeLie& lie)
      : world_(world), ball_{lie.radius, lie.link} {}

  /// By less than a block, or as far as there is room.
  glm::dvec3 moved(const glm::dvec3& point, const glm::dvec3& step) {
    return clearance_.around(world_, ball_, point, glm::abs(step) + 0.01).nearest(point + step);
  }
  glm::dvec3 lowered(glm::dvec3 point, double lowest) {
    for (;;) {
      const glm::dvec3 next = moved(point, {0, std::max(lowest - point.y, -1.0), 0});
      if (next.y > point.y - 1) return next;
      point = next;
    }
  }

 private:
  const BlockSource& world_;
  Clearance::Ball ball_;
  Clearance clearance_;
};

/// The positive z at which sinh(z) / z has that value, which is above one.
double inverseSinhc(double value) {
  double low = 0;
  double high = 30;
  for (int n = 0; n < 50; ++n) {
    const double middle = (low + high) / 2;
    (std::sinh(middle) < value * middle ? low : high) = middle;
  }
  return high;
}

}  // namespace

RopeLie strungBetween(const BlockSource& world, const glm::dvec3& from, const glm::dvec3& to,
                      double length, double radius) {
  const double rise = to.y - from.y;
  glm::dvec3 across{to.x - from.x, 0, to.z - from.z};
  if (glm::length(across) < 1e-3) across = {1e-3, 0, 0};  // An upright rope still needs a plane.
  const double span = glm::length(across);
  length = std::max(length, std::hypot(span, rise) * (1 + RopeLie::kLeastSlack));

  // The curve is y = a cosh(x / a). At s along it from its lowest point, x is a asinh(s / a), and
  // both y and the tension are hypot(a, s).
  const double half = inverseSinhc(std::sqrt(length * length - rise * rise) / span);
  const double a = span / (2 * half);
  const double first = a * std::sinh(std::atanh(rise / length) - half);

  RopeLie lie = unplaced(length, radius);
  Placer placer{world, lie};
  lie.points.back() = to;
  for (std::size_t n = 0; n < lie.tensions.size(); ++n) {
    const double s = first + static_cast<double>(n) * lie.link;
    const double share = a * (std::asinh(s / a) - std::asinh(first / a)) / span;
    lie.points[n] =
        placer.lowered(glm::mix(from, to, share), from.y + std::hypot(a, s) - std::hypot(a, first));
    lie.tensions[n] = std::hypot(a, s + lie.link / 2);
  }
  return lie;
}

RopeLie hungFrom(const BlockSource& world, const glm::dvec3& from, double length, double radius) {
  RopeLie lie = unplaced(length, radius);
  Placer placer{world, lie};
  lie.points.front() = from;
  double heading = 0;
  double coil = kTightestCoil + radius;
  for (std::size_t n = 1; n < lie.points.size(); ++n) {
    const glm::dvec3& last = lie.points[n - 1];
    const glm::dvec3 below = placer.moved(last, {0, -lie.link, 0});
    const double drop = last.y - below.y;
    const double left = std::sqrt(std::max(lie.link * lie.link - drop * drop, 0.0));
    const glm::dvec3 step = glm::dvec3{std::cos(heading), 0, std::sin(heading)} * left;
    lie.points[n] = placer.moved(below, step);
    const bool blocked = glm::distance(lie.points[n], below + step) > lie.link / 4;
    heading += blocked ? 2 : left / coil;
    coil += left / coil * radius / 3;  // Each turn lies just outside the one before.
  }
  double carried = 0;
  for (std::size_t n = lie.tensions.size(); n-- > 0;) {
    const double drop = lie.points[n].y - lie.points[n + 1].y;
    lie.tensions[n] = carried = drop > 0 ? carried + drop : 0;
  }
  return lie;
}

RopeLie droppedFrom(const BlockSource& world, const glm::dvec3& from, double length,
                    double radius) {
  return hungFrom(world, Placer{world, unplaced(length, radius)}.lowered(from, 0), length, radius);
}

}  // namespace farfell
