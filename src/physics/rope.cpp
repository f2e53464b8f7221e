#include "physics/rope.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>

namespace farfell {
namespace {

/// The soft forces change slowly, and are worked out once in this many small steps.
constexpr int kSubstepsPerDrift = 4;
constexpr double kAirDrag =
    0.7;  ///< Share of its speed through the air that a mass loses a second.
constexpr double kInnerDrag = 14;     ///< The same against each neighbour, which calms ripples.
constexpr double kFriction = 0.7;     ///< Coulomb's coefficient.
constexpr double kStillSpeed = 0.03;  ///< Blocks a second.
/// Longer than the longest rope seems still at the top of a swing that could be seen.
constexpr int kTicksToSleep = 60;

/// A damped spring whose force has limits: a rope can hardly push, and yields to a violent pull.
struct Spring {
  double stiffness;
  double damping;
  double hardestPush;
  double hardestPull;

  /// On one mass, from where the other is and how it moves as seen from the first.
  glm::dvec3 force(const glm::dvec3& gap, const glm::dvec3& velocity, double rest) const {
    const double squared = glm::dot(gap, gap) + 1e-18;
    const double length = std::sqrt(squared);
    const double inverse = length * (1 / squared);  // The division need not wait for the root.
    const double pull = stiffness * (length - rest) + damping * glm::dot(velocity, gap) * inverse;
    return gap * (std::min(std::max(pull, -hardestPush), hardestPull) * inverse);
  }
  double energy(double stretch) const {
    const double pull = std::clamp(stiffness * stretch, -hardestPush, hardestPull);
    return pull * (stretch - pull / (2 * stiffness));
  }
};

constexpr Spring kSupport{300, 6, 300, 300};

/// As stiff as the step allows: a chain is stable while stiffness h² + 2 damping h is under one.
Spring linkSpring(int substeps) {
  const double rate = substeps / Rope::kTick;
  const double stiffness = 0.55 * rate * rate;
  return {stiffness, 0.15 * rate, 4 * Rope::kGravity, 0.06 * stiffness};
}

/// A longer rope has more weight to bear, and gets stiffer springs so that it stretches no more.
int substepsFor(std::size_t masses) {
  const double drifts = std::sqrt(static_cast<double>(masses) / 2);
  return kSubstepsPerDrift * std::max(4, static_cast<int>(std::ceil(drifts)));
}

}  // namespace

Rope::Rope(const RopeLie& lie, std::array<bool, 2> held)
    : masses_(lie.points.size()),
      before_(lie.points),
      clearances_(lie.points.size()),
      link_(lie.link),
      radius_(lie.radius),
      substeps_(substepsFor(lie.points.size())),
      held_(held) {
  for (std::size_t n = 0; n < masses_.size(); ++n) masses_[n].position = lie.points[n];
  // Each spring is cut short by what the rope's own weight will stretch it.
  for (std::size_t n = 0; n < lie.tensions.size(); ++n)
    masses_[n].rest = link_ - kGravity * lie.tensions[n] / link_ / linkSpring(substeps_).stiffness;
  measure();
}

bool Rope::isAsleep() const { return stillTicks_ > kTicksToSleep; }

void Rope::tick(const BlockSource& world, const glm::dvec3& wind, const std::optional<Load>& load) {
  if (load || wind != glm::dvec3{0}) stillTicks_ = 0;
  if (isAsleep()) return;
  findRooms(world);
  if (load) bear(*load);
  for (int n = 0; n < substeps_; ++n) {
    if (n % kSubstepsPerDrift == 0) gatherDrift(wind, load ? load->push : glm::dvec3{0});
    substep();
  }
  measure();
}

void Rope::findRooms(const BlockSource& world) {
  for (std::size_t n = 0; n < masses_.size(); ++n) {
    Mass& mass = masses_[n];
    // There is enough to spare for a neighbour to jerk it.
    const glm::dvec3 reach = glm::abs(mass.velocity) * (1.25 * kTick) + 0.12;
    mass.room = clearances_[n].around(world, {radius_, link_}, mass.position, reach);
    mass.lightness = 1;
    before_[n] = mass.position;
  }
  if (isHeld(End::First)) masses_.front().room = {before_.front(), before_.front()};
  if (isHeld(End::Last)) masses_.back().room = {before_.back(), before_.back()};
}

void Rope::bear(const Load& load) {
  const auto [index, share] = locate(load.along);
  for (const std::size_t n : {index, index + 1}) {
    Mass& mass = masses_[n];
    mass.lightness = 1 / (1 + load.mass * (n == index ? 1 - share : share));
    for (int axis = 0; axis < 3; ++axis)
      if (load.barred[axis] != 0)
        (load.barred[axis] > 0 ? mass.room.high : mass.room.low)[axis] = mass.position[axis];
  }
}

void Rope::gatherDrift(const glm::dvec3& wind, const glm::dvec3& push) {
  glm::dvec3 drag{0};                // From the mass before.
  std::array<glm::dvec3, 2> owed{};  // By support springs, to this mass and the next.
  for (std::size_t n = 0; n < masses_.size(); ++n) {
    Mass& mass = masses_[n];
    glm::dvec3 force = (wind - mass.velocity) * kAirDrag - drag - owed[0];
    owed = {owed[1], glm::dvec3{0}};
    if (n + 1 < masses_.size())
      force += drag = (masses_[n + 1].velocity - mass.velocity) * kInnerDrag;
    if (n + 2 < masses_.size()) {
      const Mass& other = masses_[n + 2];
      force += owed[1] =
          kSupport.force(other.position - mass.position, other.velocity - mass.velocity, 2 * link_);
    }
    mass.drift = glm::mix(push, force, mass.lightness);
    mass.drift.y -= kGravity;
  }
}

/// Semi-implicit Euler.
void Rope::substep() {
  const Spring spring = linkSpring(substeps_);
  for (auto mass = masses_.begin(); mass + 1 != masses_.end(); ++mass)
    mass->pull = spring.force(mass[1].position - mass->position, mass[1].velocity - mass->velocity,
                              mass->rest);

  const double step = kTick / substeps_;
  glm::dvec3 behind{0};
  for (Mass& mass : masses_) {
    mass.velocity += (mass.drift + (mass.pull - behind) * mass.lightness) * step;
    behind = mass.pull;
    const glm::dvec3 goal = mass.position + mass.velocity * step;
    if (mass.room.contains(goal)) {
      mass.position = goal;
      continue;
    }
    // Friction takes from the move in proportion to how hard the mass is pressed.
    const glm::dvec3 allowed = mass.room.nearest(goal);
    const double grip = kFriction * glm::distance(goal, allowed);
    glm::dvec3 move = allowed - mass.position;
    move -= glm::clamp(move, -grip, grip);
    mass.velocity = move * (1 / step);
    mass.position += move;
  }
}

void Rope::measure() {
  Room bounds{masses_.front().position, masses_.front().position};
  double fastest = 0;
  for (const Mass& mass : masses_) {
    bounds = {glm::min(bounds.low, mass.position), glm::max(bounds.high, mass.position)};
    fastest = std::max(fastest, glm::dot(mass.velocity, mass.velocity));
  }
  bounds_ = {bounds.low - radius_, bounds.high + radius_};
  stillTicks_ = fastest < kStillSpeed * kStillSpeed ? stillTicks_ + 1 : 0;
  if (isAsleep()) before_ = points();
}

void Rope::disturb() {
  for (Clearance& clearance : clearances_) clearance.forget();
  stillTicks_ = 0;
}

void Rope::letGo(End end) {
  held_[static_cast<int>(end)] = false;
  stillTicks_ = 0;
  // A rope that fell perfectly straight would pile up on one point.
  for (double turn = 0; Mass & mass : masses_) {
    mass.velocity += glm::dvec3{std::cos(turn), 0, std::sin(turn)} * 0.8;
    turn += 0.5;
  }
}

void Rope::fling(double along, const glm::dvec3& velocity) {
  const std::size_t index = locate(along).index;
  masses_[index].velocity = masses_[index + 1].velocity = velocity;
  stillTicks_ = 0;
}

Rope::Between Rope::locate(double along) const {
  const double links = std::clamp(along, 0.0, length()) / link_;
  const std::size_t index = std::min(static_cast<std::size_t>(links), masses_.size() - 2);
  return {index, links - static_cast<double>(index)};
}

std::vector<glm::dvec3> Rope::points(double share) const {
  std::vector<glm::dvec3> points(masses_.size());
  for (std::size_t n = 0; n < masses_.size(); ++n)
    points[n] = glm::mix(before_[n], masses_[n].position, share);
  return points;
}

glm::dvec3 Rope::pointAt(double along) const {
  const auto [index, share] = locate(along);
  return glm::mix(masses_[index].position, masses_[index + 1].position, share);
}

glm::dvec3 Rope::velocityAt(double along) const {
  const auto [index, share] = locate(along);
  return glm::mix(masses_[index].velocity, masses_[index + 1].velocity, share);
}

Rope::Nearest Rope::nearestTo(const glm::dvec3& from, const glm::dvec3& to) const {
  // The share of the way along a segment at which it is nearest to a point, given from its start.
  const auto project = [](const glm::dvec3& point, const glm::dvec3& segment) {
    return std::clamp(glm::dot(point, segment) / (glm::dot(segment, segment) + 1e-18), 0.0, 1.0);
  };
  const glm::dvec3 line = to - from;
  const glm::dvec3 way = line / (glm::length(line) + 1e-18);
  Nearest best{0, std::numeric_limits<double>::infinity()};
  for (std::size_t n = 0; n + 1 < masses_.size(); ++n) {
    const glm::dvec3 start = masses_[n].position - from;
    const glm::dvec3 link = masses_[n + 1].position - masses_[n].position;
    // First as if the line had no ends, by looking along it.
    const double guess = project(-start, link - way * glm::dot(link, way));
    const glm::dvec3 onLine = line * project(start + link * guess, line);
    const double share = project(onLine - start, link);
    if (const double distance = glm::distance(start + link * share, onLine);
        distance < best.distance)
      best = {(static_cast<double>(n) + share) * link_, distance};
  }
  return best;
}

double Rope::energy() const {
  const Spring spring = linkSpring(substeps_);
  double sum = 0;
  for (std::size_t n = 0; n < masses_.size(); ++n) {
    const Mass& mass = masses_[n];
    sum += glm::dot(mass.velocity, mass.velocity) / 2 + kGravity * mass.position.y;
    if (n + 1 < masses_.size())
      sum += spring.energy(glm::distance(mass.position, masses_[n + 1].position) - mass.rest);
    if (n + 2 < masses_.size())
      sum += kSupport.energy(glm::distance(mass.position, masses_[n + 2].position) - 2 * link_);
  }
  return sum;
}

}  // namespace farfell
