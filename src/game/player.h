#pragma once

#include "game/input.h"
#include "game/look.h"
#include "game/rope_grip.h"
#include "physics/body.h"

namespace farfell {

/// A body that walks, climbs, swims and flies. Outside flight it never overlaps a solid block.
class Player {
 public:
  static constexpr double kJumpHeight = 1.25;  ///< Blocks.
  static constexpr double kWalkSpeed = 4.5;    ///< Blocks a second.
  /// What is left of acceleration and top speed in water and lava.
  static constexpr double kFluidShare = 2.0 / 3;

  static constexpr double kCeiling = 4 * kWorldHeight;  ///< The highest that one can fly.

  /// Advances by kTick. The ropes, if there are any, must have had their own tick.
  void tick(const BlockSource& world, Actions held, Ropes* ropes = nullptr);

  /// Stops the player there or, if that is inside something and they are not flying, above it.
  void moveTo(const BlockSource& world, const glm::dvec3& feet);
  void setFlying(const BlockSource& world, bool flying);

  const Body& body() const { return body_; }
  const glm::dvec3& velocity() const { return velocity_; }
  glm::dvec3 eye() const { return body_.feet + glm::dvec3{0, eyeHeight_, 0}; }
  bool flying() const { return flying_; }
  bool grounded() const { return grounded_; }
  /// None unless they are on a rope.
  std::optional<RopePosture> ropePosture() const { return grip_.posture(); }

  Look look;

 private:
  static constexpr double kEyeHeight = 1.62;

  glm::dvec3 wish(Actions held) const;
  void fly(Actions held);
  void walk(const BlockSource& world, Actions held);
  /// Returns whether a wall was in the way.
  bool moveAlongGround(const BlockSource& world, bool stopAtEdges);

  Body body_;
  RopeGrip grip_;
  glm::dvec3 velocity_{0};  ///< Blocks a second.
  double eyeHeight_ = kEyeHeight;
  double boost_ = 0;  ///< Seconds of unbroken sprinting flight.
  bool flying_ = false;
  bool grounded_ = false;
};

}  // namespace farfell
