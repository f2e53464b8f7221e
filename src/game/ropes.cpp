#include "game/ropes.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include <glm/geometric.hpp>

#include "core/error.h"
#include "core/hash.h"
#include "core/text.h"
#include "terrain/terrain.h"
#include "voxel/shape.h"

namespace farfell {
namespace {

static_assert(Rope::kTick == kTick);

constexpr int kTicksPerSurvey = 30;
constexpr double kSurveyStride = 8;  ///< Blocks that the player may go between surveys.
/// The most Rope::work() in a tick, which is that of 160 ropes of 32 masses. Further ropes wait.
constexpr std::size_t kMostWork = 160 * 32 * 16;
/// Only the nearest ropes feel the wind, so that the rest can sleep.
constexpr std::size_t kMostWorkInWind = kMostWork / 8;
constexpr double kWindRange = 64;
constexpr double kAimMargin = 0.12;  ///< Blocks.

double radiusOf(const RopePlan& plan) { return plan.style.thickness / 2; }

/// That far out from the middle of the block's side: on a fence, the side of its post.
glm::dvec3 pointOf(const RopeAnchor& anchor, Block block, double out) {
  const ShapeBox box = isSolid(block) ? outlineOf(block, {}) : ShapeBox{};
  const BlockPos normal = normalOf(anchor.face);
  return glm::dvec3{anchor.block} + glm::dvec3{normal} * out +
         glm::dvec3{box.low + box.high + normal * (box.high - box.low)} / (2.0 * kSixteenths);
}

/// A block that is not in memory is trusted to hold.
bool holds(const std::optional<RopeAnchor>& anchor, const Terrain& terrain) {
  return anchor &&
         (!terrain.find(ChunkPos::of(anchor->block)) || isSolid(terrain.peek(anchor->block)));
}

BlockSource loadedBlocks(const Terrain& terrain) {
  return [&terrain](const BlockPos& pos) { return terrain.peek(pos); };
}

RopeLie lieOf(const RopePlan& plan, const BlockSource& world, bool fromHolds, bool toHolds) {
  const double radius = radiusOf(plan);
  const auto end = [&](const RopeAnchor& anchor) {
    return pointOf(anchor, world(anchor.block), radius);
  };
  if (!plan.to || !toHolds)
    return (fromHolds ? hungFrom : droppedFrom)(world, end(plan.from), plan.length, radius);
  if (fromHolds) return strungBetween(world, end(plan.from), end(*plan.to), plan.length, radius);
  RopeLie lie = hungFrom(world, end(*plan.to), plan.length, radius);
  std::ranges::reverse(lie.points);
  std::ranges::reverse(lie.tensions);
  return lie;
}

RopeLie lieOf(const RopePlan& plan, const Terrain& terrain) {
  return lieOf(plan, loadedBlocks(terrain), holds(plan.from, terrain), holds(plan.to, terrain));
}

/// Around its anchors and wherever it lies, or may come to hang.
BlockBox extentOf(const Ropes::Strand& strand) {
  BlockBox box = strand.plan.anchors();
  if (strand.rope)
    return box.with({blockAt(strand.rope->bounds().low), blockAt(strand.rope->bounds().high)});
  box.min.y -= static_cast<int>(strand.plan.length);
  return box;
}

double rangeOf(const Ropes::Strand& strand, const glm::dvec3& point) {
  const BlockBox box = extentOf(strand);
  return glm::distance(point, Room{box.min, box.max + 1}.nearest(point));
}

std::size_t missingBeneath(const RopePlan& plan, const Terrain& terrain) {
  return std::ranges::count_if(chunksUnder(plan.anchors().grown(1)),
                               [&](ChunkPos pos) { return !terrain.find(pos); });
}

/// Whether there is a roof all around that point. What a rope hangs from is not one by itself.
bool isSheltered(const glm::dvec3& point, const Terrain& terrain) {
  return std::ranges::all_of(kSides, [&](Face side) {
    const BlockPos pos = blockAt(point) + normalOf(side) * 3;
    const auto chunk = terrain.find(ChunkPos::of(pos));
    return chunk && chunk->highest(withinChunk(pos).x, withinChunk(pos).z, isOpaque) >= pos.y;
  });
}

/// In blocks a second. Gusts travel with the wind, so neighbouring ropes sway one after another.
glm::dvec3 windAt(const glm::dvec3& point, double seconds, const Weather& weather) {
  const double phase = seconds - (point.x + point.z) / 12;
  const double gust = 0.6 + 0.3 * std::sin(0.9 * phase) + 0.2 * std::sin(2.3 * phase);
  const double bearing = 0.7 + 0.6 * std::sin(0.37 * phase);
  return glm::dvec3{std::cos(bearing), 0, std::sin(bearing)} * (gust * (1.6 + 6 * weather.gloom));
}

}  // namespace

double lengthBetween(const RopeAnchor& from, const RopeAnchor& to, double slack) {
  const double span = glm::distance(pointOf(from, Block::Air, 0), pointOf(to, Block::Air, 0));
  return std::max(span * (1 + slack), RopePlan::kShortest);
}

std::vector<glm::dvec3> restingCurve(const RopePlan& plan, const Terrain& terrain) {
  return lieOf(plan, terrain).points;
}

std::vector<glm::dvec3> restingCurve(const RopePlan& plan, const Volume& blocks) {
  const BlockSource world = [&](const BlockPos& pos) { return blocks.at(pos); };
  return lieOf(plan, world, true, true).points;
}

std::vector<RopePlan> withRopes(std::vector<RopePlan> ropes, std::span<const RopePlan> more) {
  ropes.insert(ropes.end(), more.begin(), more.end());
  if (ropes.size() > RopePlan::kMostInWorld)
    throw Failure{"a world holds at most " + counted(RopePlan::kMostInWorld, "rope") +
                  "; break some first"};
  return ropes;
}

void Ropes::follow(std::span<const RopePlan> plans) {
  const auto keyOf = [](const RopePlan& plan) {
    const BlockBox box = plan.anchors();
    return hashOf(0, box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z);
  };
  std::vector<Strand> old = std::exchange(strands_, {});
  std::unordered_multimap<std::uint64_t, Strand*> unclaimed;
  for (Strand& strand : old) unclaimed.emplace(keyOf(strand.plan), &strand);

  strands_.reserve(plans.size());
  inSight_.clear();
  for (const RopePlan& plan : plans) {
    const auto [first, last] = unclaimed.equal_range(keyOf(plan));
    const auto same =
        std::find_if(first, last, [&](const auto& keyed) { return keyed.second->plan == plan; });
    if (same == last) {
      strands_.push_back({RopeId{++made_}, plan});
    } else {
      strands_.push_back(std::move(*same->second));
      unclaimed.erase(same);
    }
  }
  surveyedAt_.reset();
}

void Ropes::disturb(const BlockBox& box) {
  for (Strand& strand : strands_) {
    // Two cells: one that a rope can touch, and one that can reshape a fence or stairs there.
    if (!strand.rope || extentOf(strand).grown(2).within(box).empty()) continue;
    strand.stale = true;
    surveyedAt_.reset();
  }
}

void Ropes::survey(const Terrain& terrain, const glm::dvec3& centre) {
  if (surveyedAt_ && glm::distance(*surveyedAt_, centre) < kSurveyStride) return;
  surveyedAt_ = centre;
  std::vector<std::pair<double, Strand*>> ranked;
  for (Strand& strand : strands_) {
    if (rangeOf(strand, centre) > kSight) continue;
    review(strand, terrain);
    ranked.emplace_back(rangeOf(strand, centre), &strand);
  }
  std::ranges::sort(ranked);
  inSight_.clear();
  for (const auto& [range, strand] : ranked) inSight_.push_back(strand);
}

/// Brings a rope into line with the blocks.
void Ropes::review(Strand& strand, const Terrain& terrain) const {
  using enum Rope::End;
  std::optional<Rope>& rope = strand.rope;
  const RopePlan& plan = strand.plan;
  const bool landArrived =
      strand.missingChunks > 0 && missingBeneath(plan, terrain) < strand.missingChunks;
  if (rope && !strand.stale && !landArrived) return;

  const std::array held{holds(plan.from, terrain), holds(plan.to, terrain)};
  const bool ridden = burden_ && burden_->id == strand.id;
  if (!rope || (held[0] && !rope->isHeld(First)) || (held[1] && !rope->isHeld(Last)) ||
      (landArrived && !ridden)) {
    rope.emplace(lieOf(plan, terrain), held);
    ++strand.edition;
  } else {
    if (!held[0] && rope->isHeld(First)) rope->letGo(First);
    if (!held[1] && rope->isHeld(Last)) rope->letGo(Last);
    rope->disturb();
  }
  strand.stale = false;
  strand.missingChunks = missingBeneath(plan, terrain);
  strand.sheltered = isSheltered(rope->pointAt(rope->length() / 2), terrain);
}

void Ropes::tick(const Terrain& terrain, const glm::dvec3& centre, const Weather& weather) {
  if (++ticks_ % kTicksPerSurvey == 0) surveyedAt_.reset();
  survey(terrain, centre);
  const std::optional<Burden> burden = std::exchange(burden_, std::nullopt);

  const BlockSource world = loadedBlocks(terrain);
  std::size_t work = 0;
  std::size_t nearerWork = 0;  // Of all nearer ropes, were they awake.
  for (Strand* strand : inSight_) {
    Rope& rope = *strand->rope;
    const bool ridden = burden && burden->id == strand->id;
    const bool blown = nearerWork < kMostWorkInWind && !strand->sheltered && rope.heldEnds() > 0 &&
                       rangeOf(*strand, centre) < kWindRange;
    nearerWork += rope.work();
    // Where the land is not in memory, a rope would fall through it.
    const bool due = (blown || !rope.isAsleep()) && work < kMostWork &&
                     terrain.find(ChunkPos::of(blockAt(rope.pointAt(rope.length() / 2))));
    strand->moved = !study.paused && (ridden || due);
    if (!strand->moved) continue;
    const double seconds = static_cast<double>(ticks_) * kTick;
    rope.tick(world, blown ? windAt(rope.pointAt(0), seconds, weather) : glm::dvec3{0},
              ridden ? std::optional{burden->load} : std::nullopt);
    work += rope.work();
    ++strand->edition;
  }
}

void Ropes::step(const Terrain& terrain, const glm::dvec3& centre, const Weather& weather) {
  const bool paused = std::exchange(study.paused, false);
  tick(terrain, centre, weather);
  study.paused = paused;
  for (Strand* strand : inSight_) strand->moved = false;  // It is shown whole, not part of the way.
}

std::optional<Ropes::Aim> Ropes::aimedAt(const Ray& ray, double reach) const {
  std::optional<Aim> aim;
  for (const Strand* strand : inSight_) {
    const double limit = aim ? aim->distance : reach;
    if (rangeOf(*strand, ray.origin) > limit) continue;
    const Rope& rope = *strand->rope;
    const Rope::Nearest nearest = rope.nearestTo(ray.origin, ray.origin + ray.direction * limit);
    const double distance = glm::dot(rope.pointAt(nearest.along) - ray.origin, ray.direction);
    if (nearest.distance < rope.radius() + kAimMargin && distance > 0 && distance < limit)
      aim = {static_cast<std::size_t>(strand - strands_.data()),
             std::max(distance - rope.radius(), 0.0)};
  }
  return aim;
}

Ropes::Strand* Ropes::find(RopeId id) {
  const auto found = std::ranges::find(strands_, id, &Strand::id);
  return found != strands_.end() && found->rope ? &*found : nullptr;
}

}  // namespace farfell
