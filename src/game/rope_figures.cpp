#include "game/rope_figures.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include <glm/geometric.hpp>

namespace farfell {
namespace {

constexpr double kRelightStride = 0.2;  ///< Blocks that a mass moves before its light is read anew.

struct Detail {
  double range;  ///< In thicknesses of the rope.
  int massesPerKnot;
  int ringsPerKnot;
  int mostSides;  ///< With fewer than the most that there can be, a star is drawn as a polygon.
};
constexpr std::array<Detail, 4> kDetails{{{50, 1, 3, RopeStyle::kMostSides},
                                          {120, 1, 1, RopeStyle::kMostSides},
                                          {350, 2, 1, 4},
                                          {std::numeric_limits<double>::infinity(), 4, 1, 3}}};

int detailFor(const Ropes::Strand& strand, const glm::dvec3& eye) {
  const double range =
      glm::distance(strand.rope->bounds().nearest(eye), eye) / strand.plan.style.thickness;
  return static_cast<int>(
      std::ranges::count_if(kDetails, [&](const Detail& detail) { return detail.range < range; }));
}

RopeMesh meshOf(const Ropes::Strand& strand, double share, std::span<const glm::vec4> lights,
                const Detail& detail) {
  const Rope& rope = *strand.rope;
  const RopePlan& plan = strand.plan;
  const std::vector<glm::dvec3> points = rope.points(share);
  const std::size_t links = points.size() - 1;
  const std::size_t spans = std::max<std::size_t>(links / detail.massesPerKnot, 2);
  std::vector<RopeKnot> knots;
  for (std::size_t n = 0; n <= spans; ++n) {
    const std::size_t mass = n * links / spans;
    knots.push_back({points[mass] - glm::dvec3{plan.from.block}, lights[mass]});
  }
  knots = splineThrough(knots, detail.ringsPerKnot);
  const auto spacing = static_cast<float>(rope.length() / static_cast<double>(knots.size() - 1));

  // A held end floats a radius off its block. A stub goes on from there and just into the block.
  const auto stub = [&](RopeKnot end, const RopeAnchor& anchor) {
    end.position -= glm::vec3{normalOf(anchor.face)} * static_cast<float>(rope.radius() + 0.05);
    return end;
  };
  if (rope.isHeld(Rope::End::First)) knots.insert(knots.begin(), stub(knots.front(), plan.from));
  if (rope.isHeld(Rope::End::Last)) knots.push_back(stub(knots.back(), *plan.to));

  RopeStyle style = plan.style;
  style.sides = std::min(style.sides, detail.mostSides);
  if (detail.mostSides < RopeStyle::kMostSides) style.profile = RopeStyle::Profile::Polygon;
  return sweep(knots, style, normalOf(plan.from.face), spacing);
}

}  // namespace

std::span<const RopeFigure* const> RopeFigures::gather(Ropes& ropes, const glm::dvec3& eye,
                                                       double share) {
  ropes.survey(terrain_, eye);
  probe_.beginFrame();
  figures_.clear();
  std::map<RopeId, Entry> old = std::exchange(entries_, {});
  for (const Ropes::Strand* strand : ropes.inSight()) {
    entries_.insert(old.extract(strand->id));
    Entry& entry = entries_[strand->id];
    const double moment = strand->moved ? share : 1;
    const int detail = detailFor(*strand, eye);
    if (relight(entry, *strand) || entry.ropeEdition != strand->edition || entry.share != moment ||
        entry.detail != detail) {
      entry.ropeEdition = strand->edition;
      entry.share = moment;
      entry.detail = detail;
      entry.figure = {.id = strand->id,
                      .edition = ++editions_,
                      .origin = strand->plan.from.block,
                      .bounds = strand->rope->bounds(),
                      .style = strand->plan.style,
                      .mesh = meshOf(*strand, moment, entry.lights, kDetails[detail])};
    }
    entry.figure.asSections = ropes.study.sections;
    figures_.push_back(&entry.figure);
  }
  return figures_;
}

/// Returns whether any light was read.
bool RopeFigures::relight(Entry& entry, const Ropes::Strand& strand) {
  const bool unlit = entry.lights.empty();
  if (!unlit && probe_.hasWorked()) return false;  // Old light will do for a frame or two.

  const Room& bounds = strand.rope->bounds();
  std::uint64_t edition = 0;
  for (const ChunkPos pos : chunksUnder({blockAt(bounds.low), blockAt(bounds.high)}))
    edition += probe_.editionOf(pos);
  const bool changed = std::exchange(entry.lightEdition, edition) != edition || unlit;
  if (!changed && entry.ropeEdition == strand.edition) return false;

  const std::vector<glm::dvec3> points = strand.rope->points();
  entry.lights.resize(points.size());
  entry.litAt.resize(points.size());
  for (std::size_t n = 0; n < points.size(); ++n)
    if (changed || glm::distance(points[n], entry.litAt[n]) > kRelightStride)
      entry.lights[n] = probe_.at(entry.litAt[n] = points[n]);
  return true;
}

}  // namespace farfell
