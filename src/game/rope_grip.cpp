#include "game/rope_grip.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/geometric.hpp>

namespace farfell {
namespace {

using enum RopePosture;

// Lengths are in blocks, speeds in blocks a second, and accelerations in blocks a second squared.
constexpr double kRiderMass = 30;   ///< In masses of the rope.
constexpr double kGrasp = 0.45;     ///< From the middle of the body to the side of a rope.
constexpr double kOverhead = 1.95;  ///< From the feet to a rope that is hung from.
constexpr double kChest = 1.3;
constexpr double kEndMargin = 0.45;    ///< The hands stay this far from each end.
constexpr double kFurthestPull = 1.6;  ///< A body that is held back further than this lets go.
constexpr double kHighestLedge = 1.7;  ///< Above the rope.
constexpr double kEasing = 0.16;       ///< Share of the way into a posture that is gone a tick.

constexpr double kClimbSpeed = 3.2;
constexpr double kBalanceSpeed = 3.8;
constexpr double kSlideSpeed = 8;  ///< Down an upright rope.
constexpr double kHaulSpeed = 6;
constexpr double kFastestZip = 22;
constexpr double kHardestCatch = 12;
constexpr double kHop = 7.5;
constexpr double kLeap = 3;  ///< Added along the ground, the way that the keys point.

constexpr double kEffort = 35;
constexpr double kSwing = 7;
constexpr double kZipFriction = 1.2;
constexpr double kZipDrag = 0.25;      ///< Share of the speed that is lost a second.
constexpr double kClimbingPitch = 15;  ///< Degrees. Nearer to level, the keys swing instead.
constexpr double kShunSeconds = 0.9;

constexpr glm::dvec3 kUp{0, 1, 0};

glm::dvec3 unit(const glm::dvec3& vector) { return vector / std::max(glm::length(vector), 1e-9); }
glm::dvec3 level(const glm::dvec3& vector) { return unit({vector.x, 0, vector.z}); }
double towards(double value, double goal, double rate) {
  return std::clamp(goal, value - rate * kTick, value + rate * kTick);
}

/// Taken across the kink that a rider makes, as a pulley would feel it.
glm::dvec3 tangentOf(const Rope& rope, double along) {
  return unit(rope.pointAt(along + 1.25) - rope.pointAt(along - 1.25));
}

bool isUpright(const Rope& rope, double along) {
  return rope.heldEnds() == 1 || std::abs(tangentOf(rope, along).y) > 0.85;
}
bool isBridge(const Rope& rope) {
  return std::abs(unit(rope.pointAt(rope.length()) - rope.pointAt(0)).y) < 0.2;
}

bool hasRoomBeneath(const BlockSource& world, Body body, double depth) {
  return !slide(world, body, 1, -std::max(depth, 0.0));
}

/// How a body that touches that place would take hold, if it would. It passes by a rope that lies
/// on the ground or serves as a handrail.
std::optional<RopePosture> postureOnTouch(const BlockSource& world, const Rope& rope, double along,
                                          const RopeGrip::Rider& rider) {
  const double height = rope.pointAt(along).y - rider.body.feet.y;
  if (isUpright(rope, along)) {
    const bool passing = rider.grounded && rider.held.has(Action::Sneak);
    if (passing || height < 0.6 || std::abs(tangentOf(rope, along).y) < 0.5) return std::nullopt;
    return Climbing;
  }
  if (rider.grounded) return std::nullopt;
  if (isBridge(rope) && height < 1.5) {
    const bool landing = rider.velocity.y <= 0 && height < 0.6 - rider.velocity.y * kTick;
    if (landing && hasRoomBeneath(world, rider.body, 0.65 - height)) return Standing;
    return std::nullopt;
  }
  if (hasRoomBeneath(world, rider.body, kOverhead - height)) return Hanging;
  return std::nullopt;
}

/// From the rope to the feet. An upright rope is held ahead and to the right, out of the eyes.
glm::dvec3 offsetFor(RopePosture posture, const Rope& rope, Look look) {
  switch (posture) {
    case Standing: return kUp * rope.radius();
    case Hanging: return -kUp * (kOverhead + rope.radius());
    case Climbing: break;
  }
  return -kUp * kChest - (look.ahead() * 0.9 + look.right() * 0.45) * (0.36 + rope.radius());
}

/// Which way along the rope the keys ask to go: 1, -1 or 0.
double effortOf(RopePosture posture, const Rope& rope, const glm::dvec3& tangent,
                const RopeGrip::Rider& rider) {
  if (posture != Climbing) {
    const double alignment = glm::dot(rider.wish, level(tangent));
    return std::abs(alignment) > 0.3 ? std::copysign(1, alignment) : 0;
  }
  // On a rope that hangs, up is towards the anchor, however it swings or is draped.
  const bool upIsOnward = rope.heldEnds() == 1 ? rope.isHeld(Rope::End::Last) : tangent.y > 0;
  const double up = upIsOnward ? 1 : -1;
  if (rider.held.has(Action::Sneak)) return -up;
  if (std::abs(rider.look.pitch) < kClimbingPitch) return 0;
  return rider.held.between(Action::Forward, Action::Back) * (rider.look.pitch > 0 ? up : -up);
}

/// The speed along the rope, a tick later.
double nextSpeed(RopePosture posture, double speed, double effort, double slope, bool sneaking) {
  if (posture == Climbing)
    return towards(speed, effort * (sneaking ? kSlideSpeed : kClimbSpeed), kEffort);
  if (posture == Standing)
    return towards(speed, effort * kBalanceSpeed * (sneaking ? 0.4 : 1), kEffort);
  if (sneaking) return towards(speed, 0, kEffort);
  speed =
      towards(speed - Rope::kGravity * slope * kTick, 0, kZipFriction + kZipDrag * std::abs(speed));
  if (effort != 0 && speed * effort < kClimbSpeed)
    speed = towards(speed, effort * kClimbSpeed, kEffort + Rope::kGravity);
  return std::clamp(speed, -kFastestZip, kFastestZip);
}

/// A place to stand just beyond a point of a rope, if the body can get there by going straight up
/// and then across.
std::optional<glm::dvec3> ledgeBeyond(const BlockSource& world, Body body, const glm::dvec3& point,
                                      const glm::dvec3& way) {
  Body beyond = body;
  beyond.feet = point + way * 0.9 - kUp * 0.5;
  if (!overlapsSolid(world, beyond)) return std::nullopt;
  const glm::dvec3 ledge = liftedFree(world, beyond).feet;
  if (ledge.y > point.y + kHighestLedge || ledge.y < body.feet.y) return std::nullopt;
  for (const int axis : {1, 0, 2})
    if (slide(world, body, axis, ledge[axis] - body.feet[axis])) return std::nullopt;
  return ledge;
}

}  // namespace

bool RopeGrip::carry(const BlockSource& world, Ropes& ropes, const Rider& rider) {
  const bool jumping = rider.held.has(Action::Jump);
  const bool jumped = !std::exchange(jumpWasHeld_, jumping) && jumping;
  sinceLetGo_ += kTick;
  if (ledge_) return haul(world, rider), true;
  if (hold_ && jumped) return jumpOff(rider), false;
  if (jumped && rider.grounded) shunned_.reset();
  if (!hold_) reachOut(world, ropes, rider);
  if (!hold_) return false;

  Ropes::Strand* strand = ropes.find(hold_->rope);
  if (strand == nullptr || strand->rope->heldEnds() == 0) return letGo(), false;
  ride(world, ropes, *strand->rope, rider);
  return true;
}

void RopeGrip::reachOut(const BlockSource& world, Ropes& ropes, const Rider& rider) {
  const glm::dvec3 feet = rider.body.feet;
  bool touchesShunned = false;
  for (Ropes::Strand* strand : ropes.inSight()) {
    Rope& rope = *strand->rope;
    if (rope.heldEnds() == 0 || glm::distance(rope.bounds().nearest(feet), feet) > 3) continue;
    // An upright rope is met by the upper body, and any other wherever it crosses.
    Rope::Nearest touch = rope.nearestTo(feet + kUp * 0.3, feet + kUp * (kOverhead - 0.2));
    if (touch.distance > kGrasp + rope.radius()) continue;
    if (isUpright(rope, touch.along))
      touch = rope.nearestTo(feet + kUp * kChest, feet + kUp * kChest);
    const std::optional<RopePosture> posture = postureOnTouch(world, rope, touch.along, rider);
    touchesShunned = touchesShunned || strand->id == shunned_;
    // One who jumps along a bridge always lands on it again.
    if (!posture || (strand->id == shunned_ && posture != Standing)) continue;

    const glm::dvec3 tangent = tangentOf(rope, touch.along);
    const double lengthwise = glm::dot(rider.velocity, tangent);
    const glm::dvec3 across = rider.velocity - tangent * lengthwise;
    rope.fling(touch.along, unit(across) * std::min(glm::length(across), kHardestCatch));
    hold_ = {strand->id, *posture, touch.along,
             std::clamp(lengthwise, -kHardestCatch, kHardestCatch),
             feet - rope.pointAt(touch.along)};
    return;
  }
  if (!touchesShunned && (rider.grounded || sinceLetGo_ > kShunSeconds)) shunned_.reset();
}

void RopeGrip::ride(const BlockSource& world, Ropes& ropes, Rope& rope, const Rider& rider) {
  Hold& hold = *hold_;
  if (isUpright(rope, hold.along)) {
    hold.posture = Climbing;
  } else if (hold.posture == Climbing) {
    hold.posture = Hanging;
  }
  const glm::dvec3 tangent = tangentOf(rope, hold.along);
  const double effort = effortOf(hold.posture, rope, tangent, rider);
  hold.speed =
      nextSpeed(hold.posture, hold.speed, effort, tangent.y, rider.held.has(Action::Sneak));

  // The hands go no further from a body that something is holding back.
  const glm::dvec3 lag = offsetFor(hold.posture, rope, rider.look) - hold.offset;
  const bool snagged =
      hold.barred != glm::ivec3{0} && glm::dot(lag, unit(tangent * hold.speed)) > 0.7;
  const double wanted = hold.along + hold.speed * kTick;
  if (!snagged) hold.along = std::clamp(wanted, kEndMargin, rope.length() - kEndMargin);
  const bool halted = hold.along != wanted;
  const bool descending = hold.speed * tangent.y < 0;
  if (halted) hold.speed = 0;
  follow(world, rope, rider);

  const glm::dvec3 point = rope.pointAt(hold.along);
  if (halted && effort != 0 && !(hold.posture == Climbing && descending))
    ledge_ = ledgeBeyond(world, rider.body, point,
                         hold.posture == Climbing ? rider.look.ahead() : level(tangent * effort));
  const bool alighted = hold.posture == Standing
                            ? !hasRoomBeneath(world, rider.body, hold.offset.y + 0.55)
                        : hold.posture == Hanging ? rider.grounded && lag.y < -0.2
                                                  : rider.grounded && descending && effort != 0;
  if (ledge_ || alighted || (hold.barred != glm::ivec3{0} && glm::length(lag) > kFurthestPull))
    return letGo();

  const double swing = hold.posture == Standing ? kSwing / 3 : kSwing;
  ropes.bear(hold.rope, {hold.along, kRiderMass, effort == 0 ? rider.wish * swing : glm::dvec3{0},
                         hold.barred});
}

/// Moves the body after the hands.
void RopeGrip::follow(const BlockSource& world, const Rope& rope, const Rider& rider) {
  Hold& hold = *hold_;
  const glm::dvec3 point = rope.pointAt(hold.along);
  const glm::dvec3 goal =
      point + glm::mix(hold.offset, offsetFor(hold.posture, rope, rider.look), kEasing);
  rider.velocity = rope.velocityAt(hold.along) + tangentOf(rope, hold.along) * hold.speed;
  for (const int axis : {1, 0, 2}) {
    const double distance = goal[axis] - rider.body.feet[axis];
    const bool stopped = slide(world, rider.body, axis, distance);
    hold.barred[axis] = !stopped ? 0 : distance > 0 ? 1 : -1;
    if (stopped) rider.velocity[axis] = 0;
  }
  hold.offset = rider.body.feet - point;
  rider.grounded = hold.barred.y < 0;
}

void RopeGrip::jumpOff(const Rider& rider) {
  rider.velocity += rider.wish * kLeap;
  rider.velocity.y = std::max(rider.velocity.y, 0.0) + kHop;
  letGo();
}

void RopeGrip::letGo() {
  shunned_ = hold_->rope;
  sinceLetGo_ = 0;
  hold_.reset();
}

void RopeGrip::haul(const BlockSource& world, const Rider& rider) {
  const glm::dvec3 before = rider.body.feet;
  for (const int axis : {1, 0, 2}) {
    const double step = kHaulSpeed * kTick * (axis == 1 ? 1 : 0.6);
    if (axis == 1 || ledge_->y - rider.body.feet.y < 1e-6)
      slide(world, rider.body, axis, std::clamp((*ledge_)[axis] - before[axis], -step, step));
  }
  rider.velocity = {};
  rider.grounded = false;
  if (glm::distance(rider.body.feet, before) < 1e-3) ledge_.reset();
}

}  // namespace farfell
