#include "worldgen/spawn.h"

#include "worldgen/footing.h"
#include "worldgen/stands.h"

namespace farfell {
namespace {

constexpr int kStride = 96;
constexpr int kSamples = 112;
constexpr int kSightSteps = 26;
constexpr int kBearings = 16;

struct Prospect {
  float merit = 0;
  ColumnPos column;
  glm::vec2 way{0};
};

bool isOpenMeadow(const Ground& ground) {
  return ground.biome == Biome::Meadow && ground.height > kSeaLevel + 8 && ground.ash == 0 &&
         ground.warmth > -0.7F && ground.warmth < 0.6F && standOn(ground).density < 0.05F;
}

/// Judges the view along one line by what of it can be seen: the land should fall away in front,
/// hold some water, and end in high mountains that are neither on top of the eye nor lost in haze.
float viewAlong(const Grid& grid, std::span<const Ground> grounds, glm::ivec2 from, glm::vec2 way) {
  const float eye = grounds[grid.index(from.x, from.y)].height + 2;
  float horizon = -1, peak = 0, water = 0, seen = 0;
  for (int step = 1; step <= kSightSteps; ++step) {
    const glm::ivec2 sample{glm::vec2{from} + way * static_cast<float>(step) + 0.5F};
    const Ground& ground = grounds[grid.index(sample.x, sample.y)];
    const float trees = ground.biome == Biome::Forest || ground.biome == Biome::Taiga ? 16 : 0;
    const float height = std::max<float>(ground.height, kSeaLevel) + trees;
    const float rise = (height - eye) / static_cast<float>(step * kStride);
    if (rise < horizon) continue;
    if (step <= 3 && rise > 0) return 0;
    horizon = rise;
    seen += 0.04F;
    if (ground.isWet() && step < 14) water += 0.2F;
    peak = std::max(peak, std::min(rise, 0.28F) * std::min(ground.massif, 250.F) / 14 *
                              (ground.aboveSnow() > 20 ? 1 : 0.6F));
  }
  return seen + std::min(water, 0.8F) + peak;
}

/// The best first.
std::vector<Prospect> prospectsAround(const Relief& relief, ColumnPos centre) {
  const Grid grid = widened({centre, kStride, 0, 0}, kSamples / 2);
  const std::vector<Ground> grounds = relief.over(grid);
  std::vector<Prospect> prospects;
  for (int k = kSightSteps; k < kSamples - kSightSteps; ++k)
    for (int i = kSightSteps; i < kSamples - kSightSteps; ++i) {
      if (!isOpenMeadow(grounds[grid.index(i, k)])) continue;
      const auto wayOf = [](int bearing) {
        return directionOf(static_cast<float>(bearing) * 360 / kBearings);
      };
      std::array<float, kBearings> views{};
      for (int bearing = 0; bearing < kBearings; ++bearing)
        views[bearing] = viewAlong(grid, grounds, {i, k}, wayOf(bearing));
      Prospect& best = prospects.emplace_back(Prospect{-1, grid.at(i, k)});
      for (int bearing = 0; bearing < kBearings; ++bearing) {
        const float merit = views[(bearing + kBearings - 1) % kBearings] + 1.5F * views[bearing] +
                            views[(bearing + 1) % kBearings];
        if (merit > best.merit) best = {merit, best.column, wayOf(bearing)};
      }
    }
  std::ranges::stable_sort(prospects, std::greater{}, &Prospect::merit);
  return prospects;
}

/// The place on a prospect's line from which the ground falls away best, if any is fit to start on.
std::optional<ColumnPos> browOf(const Surface& surface, const Prospect& prospect) {
  constexpr int kSteps = 32, kNear = 2, kFar = 8;
  std::vector<ColumnPos> line(kSteps);
  for (int i = 0; i < kSteps; ++i)
    line[i] = moved(prospect.column, prospect.way * static_cast<float>(6 * i - 48));
  const std::vector<Ground> grounds = surface.at(line);
  std::optional<ColumnPos> brow;
  float best = -1000;
  for (int i = 0; i + kFar < kSteps; ++i) {
    const Ground& ground = grounds[i];
    const float merit = 2.6F * ground.height - grounds[i + kNear].height - grounds[i + kFar].height;
    if (!isOpenMeadow(ground) || ground.slope > 0.35F || ground.bank < 20 ||
        ground.height - grounds[i + kNear + 1].height > 11 || merit < best)
      continue;
    brow = line[i];
    best = merit;
  }
  return brow;
}

/// Whether no nearby tree or rise of the ground is in the way.
bool isClearAhead(const Layers& layers, const BlockPos& feet, glm::vec2 way) {
  const Grid grid = widened({moved(columnOf(feet), way * 44.F), 4, 1, 1}, 12);
  std::vector<SurfaceColumn> columns(grid.size());
  layers.survey(grid, columns);
  for (int i = 0; const ColumnPos place : columnsOf(grid)) {
    const SurfaceColumn& column = columns[i++];
    const glm::vec2 to = offset(columnOf(feet), place);
    const float distance = glm::length(to);
    const float top = std::max<float>(column.ground, column.coverTop);
    if (glm::dot(to, way) > distance * 0.88F &&
        top > static_cast<float>(feet.y) + 1.5F + distance * 0.02F)
      return false;
  }
  return true;
}

}  // namespace

Spot findSpawn(const Layers& layers) {
  constexpr std::size_t kFussyTries = 24;
  for (ColumnPos centre;; centre.x += (kSamples - 2 * kSightSteps) * kStride) {
    std::vector<Prospect> prospects = prospectsAround(layers.surface.relief(), centre);
    prospects.resize(std::min(prospects.size(), kFussyTries));
    if (prospects.empty() || (prospects.front().merit < 8 && centre.x < 10'000)) continue;
    std::optional<Spot> fallback;
    for (const Prospect& prospect : prospects) {
      const std::optional<ColumnPos> brow = browOf(layers.surface, prospect);
      const std::optional<BlockPos> feet =
          brow ? footingNear(layers, *brow, layers.surface.at(*brow).top()) : std::nullopt;
      if (!feet) continue;
      const Spot spot{*feet, yawOf(prospect.way)};
      if (isClearAhead(layers, *feet, prospect.way)) return spot;
      if (!fallback) fallback = spot;
    }
    if (fallback) return *fallback;
  }
}

}  // namespace farfell
