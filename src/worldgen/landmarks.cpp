#include "worldgen/landmarks.h"

#include "worldgen/monuments.h"
#include "worldgen/soil.h"

namespace farfell {
namespace {

/// What a kind of landmark asks of its site, in blocks.
struct Needs {
  Feature kind;
  float tilt;        ///< The most that the ground may rise or fall within kFootprint of the middle.
  float clearing;    ///< The radius that no tree stands in. The landmark lies within it.
  int widestStride;  ///< Of the surveys that show it.
};

constexpr auto kNeeds = std::to_array<Needs>({
    {Feature::Ruins, 2.2F, 32, 32},
    {Feature::Watchtower, 4.5F, 24, 32},
    {Feature::StoneCircle, 2.5F, 28, 16},
    {Feature::GiantTree, 3.5F, 42, 64},
    {Feature::Arch, 3, 42, 32},
});
constexpr int kFootprint = 22;
constexpr int kMargin = 80;
constexpr int kGiantVariants = 6;

const Needs& needsOf(Feature kind) { return *std::ranges::find(kNeeds, kind, &Needs::kind); }

bool suits(Feature kind, const Ground& ground) {
  if (ground.ash > 0 || ground.ledges + ground.undercut > 0 || ground.height > 400) return false;
  switch (kind) {
    case Feature::GiantTree:
      return ground.biome == Biome::Forest ||
             (ground.biome == Biome::Meadow && ground.moisture > -0.4F);
    case Feature::StoneCircle:
      return ground.lowland == Biome::Meadow || ground.lowland == Biome::Tundra;
    case Feature::Arch: return isArid(ground.biome);
    default: return true;
  }
}

Model modelOf(const Landmark& landmark, Key key) {
  using enum Block;
  const Masonry masonry = isArid(landmark.lowland)
                              ? Masonry{Sandstone, Sandstone, WhiteTerracotta, Sandstone}
                              : Masonry{};
  switch (landmark.kind) {
    case Feature::Watchtower: return buildWatchtower(key, masonry);
    case Feature::StoneCircle: return buildStoneCircle(key, masonry);
    case Feature::Arch: return buildArch(key, landmark.level);
    default: return buildRuins(key, masonry);
  }
}

}  // namespace

std::optional<Landmark> Landmarks::plan(ColumnPos square) const {
  Random random{key_.at(square.x, square.z)};
  if (!random.chance(0.7F)) return std::nullopt;

  // Each candidate is a middle and four points around it, and they all make one batch.
  constexpr int kCross = 5;
  std::vector<ColumnPos> columns;
  while (columns.size() + kCross <= kBatch) {
    const int room = kSquares.width - 2 * kMargin, out = kFootprint;
    const auto [x, z] =
        ColumnPos{square.x + kMargin + random.below(room), square.z + kMargin + random.below(room)};
    columns.insert(columns.end(), {{x, z}, {x - out, z}, {x + out, z}, {x, z - out}, {x, z + out}});
  }
  const std::vector<Ground> grounds = natural_.glance(columns);

  // The highest site is seen from furthest.
  const auto bestFor = [&](const Needs& needs) {
    std::optional<Landmark> best;
    for (std::size_t i = 0; i < columns.size(); i += kCross) {
      const Ground& middle = grounds[i];
      const bool firm =
          std::ranges::all_of(std::span{grounds}.subspan(i, kCross), [&](const Ground& ground) {
            return !ground.isWet() && ground.bank > 25 &&
                   std::abs(ground.height - middle.height) < needs.tilt;
          });
      if (firm && suits(needs.kind, middle) && (!best || middle.top() > best->level))
        best = {needs.kind,
                {columns[i], needs.clearing},
                middle.top(),
                middle.lowland,
                Stance::any(random)};
    }
    return best;
  };
  // Dry country, which suits few of the others, makes up for them with arches.
  const std::optional<Landmark> drawn = bestFor(kNeeds[random.below(kNeeds.size())]);
  return drawn ? drawn : bestFor(needsOf(Feature::Arch));
}

std::optional<Landmark> Landmarks::in(ColumnPos square) const {
  return *sites_.get(square, [&] {
    const std::optional<Landmark> landmark = plan(square);
    return landmark && surface_.isNatural(landmark->clearing) ? landmark : std::nullopt;
  });
}

std::vector<Landmark> Landmarks::near(const Grid& grid) const {
  std::vector<Landmark> landmarks;
  kSquares.forEachNear(grid, 0, [&](ColumnPos square) {
    const std::optional<Landmark> landmark = in(square);
    if (landmark &&
        reaches(landmark->clearing.centre, static_cast<int>(landmark->clearing.radius), grid))
      landmarks.push_back(*landmark);
  });
  return landmarks;
}

Landmarks::Built Landmarks::build(const Landmark& landmark) const {
  const auto [x, z] = landmark.clearing.centre;
  Random random{(key_ / "shapes").at(x, z)};
  // A building's floor lies on the ground, not in it.
  const bool floored = landmark.kind == Feature::Ruins || landmark.kind == Feature::Watchtower;
  Built built{{nullptr, {x, landmark.level + (floored ? 1 : 0), z}, landmark.pose}, nullptr};
  if (landmark.kind == Feature::GiantTree) {
    built.model = &nursery_.tree(Species::Giant, random.below(kGiantVariants));
  } else {
    built.owner = models_.get({x, z}, [&] { return modelOf(landmark, random.key()); });
    built.model = built.owner.get();
  }
  return built;
}

void Landmarks::cover(const Grid& grid, std::span<SurfaceColumn> columns) const {
  if (grid.stride > needsOf(Feature::GiantTree).widestStride) return;
  for (const Landmark& landmark : near(grid)) {
    if (grid.stride > needsOf(landmark.kind).widestStride) continue;
    const Built built = build(landmark);
    built.coverBroadly(grid, columns);
    if (landmark.kind == Feature::GiantTree) built.showTrunk(grid, columns);
  }
}

}  // namespace farfell
