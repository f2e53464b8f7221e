#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/weather.h"
#include "physics/rope.h"
#include "voxel/rope_plan.h"
#include "voxel/volume.h"

namespace farfell {

class Terrain;

/// Stays with a rope while others come and go, and is never used again.
enum class RopeId : std::uint64_t {};

/// The length of a rope between two anchors that is longer than the straight line by that share,
/// and at least RopePlan::kShortest. It can be more than RopePlan::kLongest.
double lengthBetween(const RopeAnchor& from, const RopeAnchor& to, double slack = 0.02);
/// The points, half a block apart or less, through which the rope would lie at rest.
std::vector<glm::dvec3> restingCurve(const RopePlan& plan, const Terrain& terrain);
std::vector<glm::dvec3> restingCurve(const RopePlan& plan, const Volume& blocks);
/// Both lists as one. Throws Failure if a world cannot hold so many.
std::vector<RopePlan> withRopes(std::vector<RopePlan> ropes, std::span<const RopePlan> more);

/// Brings a world's rope plans to life around the player. It reads only chunks that are in memory.
class Ropes {
 public:
  /// Blocks from the player within which ropes are seen, and can move.
  static constexpr double kSight = 192;

  struct Strand {
    RopeId id{};
    RopePlan plan;
    std::optional<Rope> rope{};     ///< None until it has come into sight.
    std::uint64_t edition = 0;      ///< Changes whenever the rope does.
    bool moved = false;             ///< In the last tick.
    bool stale = false;             ///< Blocks around it have changed.
    bool sheltered = false;         ///< From the wind.
    std::size_t missingChunks = 0;  ///< Beneath it, as it was laid.
  };
  struct Aim {
    std::size_t index = 0;  ///< Into the plans.
    double distance = 0;
  };
  /// Switches for studying ropes.
  struct Study {
    bool paused = false;
    bool sections = false;  ///< Cross-sections are drawn in place of the surface.
  };

  Ropes() = default;
  Ropes(const Ropes&) = delete;
  Ropes& operator=(const Ropes&) = delete;

  /// Takes up a new list. Ropes whose plan was in the old one go on as they were.
  void follow(std::span<const RopePlan> plans);
  /// The blocks there have changed. A rope lets go of an anchor that is no longer solid, and hangs
  /// from it again if it comes back.
  void disturb(const BlockBox& box);

  /// Lays out the ropes that have come into sight. It costs nothing when there is nothing to do.
  void survey(const Terrain& terrain, const glm::dvec3& centre);
  /// Surveys, then advances the ropes around that point by kTick.
  void tick(const Terrain& terrain, const glm::dvec3& centre, const Weather& weather);
  /// One tick, although paused.
  void step(const Terrain& terrain, const glm::dvec3& centre, const Weather& weather);
  /// Puts a load on a rope, for the next tick only.
  void bear(RopeId id, const Rope::Load& load) { burden_ = {id, load}; }

  /// The nearest rope that the ray meets, or very nearly meets. Blocks are not considered.
  std::optional<Aim> aimedAt(const Ray& ray, double reach) const;
  /// Those that the last survey found in sight, nearest first. Each has its rope.
  std::span<Strand* const> inSight() const { return inSight_; }
  /// Null if it is gone, or has never been in sight.
  Strand* find(RopeId id);

  Study study;

 private:
  struct Burden {
    RopeId id;
    Rope::Load load;
  };

  void review(Strand& strand, const Terrain& terrain) const;

  std::vector<Strand> strands_;  ///< In the order of the plans.
  std::vector<Strand*> inSight_;
  std::optional<Burden> burden_;
  std::optional<glm::dvec3> surveyedAt_;  ///< None if a survey is due.
  std::uint64_t made_ = 0;
  std::int64_t ticks_ = 0;
};

}  // namespace farfell
