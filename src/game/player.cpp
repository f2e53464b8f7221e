#include "game/player.h"

#include <optional>

#include <glm/geometric.hpp>

#include "game/clock.h"

namespace farfell {
namespace {

// Speeds are in blocks a second, and accelerations in blocks a second squared.
constexpr double kGravity = Rope::kGravity;
constexpr double kFastestFall = 80;
constexpr double kGroundAcceleration = 45;
constexpr double kAirAcceleration = 10;
constexpr double kSinkSpeed = 1.2;
constexpr double kSprintShare = 1.6;
constexpr double kSneakShare = 0.35;
constexpr double kSneakDip = 0.3;    ///< Blocks by which the eye drops.
constexpr double kEyeEasing = 0.25;  ///< Share of the way to its place that the eye goes a tick.
constexpr double kLadderClimb = 3;
constexpr double kLadderSlide = 2;

constexpr double kFlightSpeed = 14;
constexpr double kFlightResponse = 7;  ///< Share of the missing speed that is gained a second.
/// Sprinting flight starts at kSprintFlightSpeed and doubles every kBoostDoubling seconds.
constexpr double kSprintFlightSpeed = 40;
constexpr double kBoostDoubling = 1.5;
constexpr double kFastestFlight = 640;

double takeOffSpeed(double height) { return std::sqrt(2 * kGravity * height); }

glm::dvec3 approach(const glm::dvec3& velocity, const glm::dvec3& goal, double acceleration) {
  const double gap = glm::distance(velocity, goal);
  const double step = acceleration * kTick;
  return gap <= step ? goal : glm::mix(velocity, goal, step / gap);
}

bool touchesFluid(const BlockSource& world, const Body& body) {
  bool wet = false;
  body.cells().forEach([&](const BlockPos& pos) { wet = wet || isFluid(world(pos)); });
  return wet;
}

/// The way to the wall, if there is a ladder where the body's middle is.
std::optional<glm::dvec3> towardsLadder(const BlockSource& world, const Body& body) {
  for (BlockPos pos = blockAt(body.feet); pos.y <= body.cells().max.y; ++pos.y)
    if (const Block block = world(pos); shapeOf(block) == Shape::Ladder)
      return -normalOf(poseOf(block).facing);
  return std::nullopt;
}

}  // namespace

void Player::tick(const BlockSource& world, Actions held, Ropes* ropes) {
  if (flying_) {
    fly(held);
  } else if (ropes == nullptr ||
             !grip_.carry(world, *ropes, {body_, velocity_, grounded_, held, look, wish(held)})) {
    walk(world, held);
  }
  const bool crouched = grounded_ && held.has(Action::Sneak);
  eyeHeight_ = glm::mix(eyeHeight_, kEyeHeight - (crouched ? kSneakDip : 0), kEyeEasing);
}

void Player::moveTo(const BlockSource& world, const glm::dvec3& feet) {
  body_.feet = feet;
  velocity_ = {};
  setFlying(world, flying_);
}

void Player::setFlying(const BlockSource& world, bool flying) {
  flying_ = flying;
  grounded_ = false;
  grip_ = {};
  if (flying) return;
  body_ = liftedFree(world, body_);
  if (const double speed = glm::length(velocity_); speed > kFlightSpeed)
    velocity_ *= kFlightSpeed / speed;
}

/// The direction along the ground that the keys ask for, of length one or zero.
glm::dvec3 Player::wish(Actions held) const {
  const glm::dvec3 sum = look.ahead() * held.between(Action::Forward, Action::Back) +
                         look.right() * held.between(Action::Right, Action::Left);
  return sum / std::max(glm::length(sum), 1.0);
}

void Player::fly(Actions held) {
  const glm::dvec3 way = wish(held) + glm::dvec3{0, held.between(Action::Jump, Action::Sneak), 0};
  const bool sprinting = held.has(Action::Sprint) && way != glm::dvec3{0};
  boost_ = sprinting ? boost_ + kTick : 0;
  const double speed =
      sprinting ? std::min(kSprintFlightSpeed * std::exp2(boost_ / kBoostDoubling), kFastestFlight)
                : kFlightSpeed;
  velocity_ = glm::mix(velocity_, way * speed, kFlightResponse * kTick);
  body_.feet = glm::clamp(body_.feet + velocity_ * kTick, glm::dvec3{-kWorldReach, 0, -kWorldReach},
                          glm::dvec3{kWorldReach, kCeiling, kWorldReach});
}

void Player::walk(const BlockSource& world, Actions held) {
  const bool swimming = touchesFluid(world, body_);
  const std::optional<glm::dvec3> ladder = towardsLadder(world, body_);
  const bool sneaking = held.has(Action::Sneak) && grounded_;
  const double share = swimming ? kFluidShare : 1;
  const double pace = sneaking ? kSneakShare : held.has(Action::Sprint) ? kSprintShare : 1;

  glm::dvec3 level{velocity_.x, 0, velocity_.z};
  const glm::dvec3 way = wish(held);
  if (grounded_ || swimming || ladder) {
    level = approach(level, way * kWalkSpeed * pace * share, kGroundAcceleration * share);
  } else if (way != glm::dvec3{0}) {  // In the air the keys steer, and nothing brakes.
    level =
        approach(level, way * std::max(kWalkSpeed * pace, glm::length(level)), kAirAcceleration);
  }
  velocity_ = {level.x, velocity_.y, level.z};
  const bool blocked = moveAlongGround(world, sneaking);

  // Pushing against a bank while swimming up is a jump, which lifts the player out.
  if (held.has(Action::Jump) && (swimming ? blocked : grounded_))
    velocity_.y = takeOffSpeed(kJumpHeight);
  double before = velocity_.y;
  if (ladder) {
    const bool climbing = held.has(Action::Jump) || glm::dot(way, *ladder) > 0.5;
    before = climbing ? kLadderClimb : held.has(Action::Sneak) ? 0 : -kLadderSlide;
    velocity_.y = before;
  } else if (swimming) {
    const double stroke = held.between(Action::Jump, Action::Sneak) * kWalkSpeed * share;
    const glm::dvec3 goal{0, stroke != 0 ? stroke : -kSinkSpeed, 0};
    const double drag = 4 * std::abs(velocity_.y);  // Water breaks a long fall quickly.
    velocity_.y = approach({0, before, 0}, goal, std::max(kGravity * share, drag)).y;
  } else {
    velocity_.y = std::max(before - kGravity * kTick, -kFastestFall);
  }

  // The mean of the two speeds follows the parabola exactly.
  const double rise = (before + velocity_.y) / 2 * kTick;
  const bool stopped = slide(world, body_, 1, rise);
  grounded_ = stopped && rise < 0;
  if (stopped) velocity_.y = 0;
}

bool Player::moveAlongGround(const BlockSource& world, bool stopAtEdges) {
  bool blocked = false;
  for (const int axis : {0, 2}) {
    Body moved = body_;
    const bool hit = (grounded_ ? stride : slide)(world, moved, axis, velocity_[axis] * kTick);
    // A step down is no edge. It is taken at once, so that there is no fall to drift off in.
    const bool overEdge = stopAtEdges && !slide(world, moved, 1, -kStepHeight - 0.01);
    if (!overEdge) {
      eyeHeight_ -= moved.feet.y - body_.feet.y;  // The eye stays behind, and eases after.
      body_ = moved;
    }
    if (hit || overEdge) velocity_[axis] = 0;
    blocked = blocked || hit;
  }
  return blocked;
}

}  // namespace farfell
