#pragma once

#include <cstdint>
#include <optional>

#include "game/input.h"
#include "game/look.h"
#include "game/ropes.h"
#include "physics/body.h"

namespace farfell {

/// How the player is on a rope, which follows from how the rope lies and how they met it.
enum class RopePosture : std::uint8_t {
  Climbing,  ///< Beside one that is upright.
  Hanging,   ///< Beneath one that is strung.
  Standing,  ///< On one that is strung nearly level.
};

/// The player's hold on ropes: when it is taken, how it carries them, and when it is lost.
/// The body follows the rope only as far as blocks let it.
class RopeGrip {
 public:
  /// The player, during one tick.
  struct Rider {
    Body& body;
    glm::dvec3& velocity;
    bool& grounded;
    Actions held;
    Look look;
    glm::dvec3 wish;  ///< The direction along the ground that the keys ask for, or zero.
  };

  /// Returns whether it has moved the rider for this tick. If not, they are to walk or fall.
  bool carry(const BlockSource& world, Ropes& ropes, const Rider& rider);

  std::optional<RopePosture> posture() const {
    return hold_ ? std::optional{hold_->posture} : std::nullopt;
  }

 private:
  struct Hold {
    RopeId rope{};
    RopePosture posture{};
    double along = 0;
    double speed = 0;      ///< Along the rope, in blocks a second.
    glm::dvec3 offset{0};  ///< From the rope to the feet.
    glm::ivec3 barred{0};  ///< As Rope::Load has it.
  };

  void reachOut(const BlockSource& world, Ropes& ropes, const Rider& rider);
  void ride(const BlockSource& world, Ropes& ropes, Rope& rope, const Rider& rider);
  void follow(const BlockSource& world, const Rope& rope, const Rider& rider);
  void jumpOff(const Rider& rider);
  void letGo();
  void haul(const BlockSource& world, const Rider& rider);

  std::optional<Hold> hold_;
  std::optional<glm::dvec3> ledge_;  ///< Where the feet are being hauled up to, off a rope.
  /// The rope last let go of, which is not taken again until it has been left well behind.
  std::optional<RopeId> shunned_;
  double sinceLetGo_ = 0;  ///< Seconds.
  bool jumpWasHeld_ = false;
};

}  // namespace farfell
