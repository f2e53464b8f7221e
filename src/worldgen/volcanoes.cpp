#include "worldgen/volcanoes.h"

namespace farfell {

Volcanoes::Sample Volcanoes::at(const Points2& points) const {
  Sample sample{2.F * kReach, 0.F, 1.F, 0.F};
  RegionCursor<std::optional<Volcano>> cursor;
  for (int i = 0; i < kBatch; ++i) {
    const ColumnPos column{points.x[i], points.z[i]};
    const auto& volcano = cursor.at(column, [&](ColumnPos region) { return in(region); });
    if (!volcano) continue;
    const glm::vec2 way = offset(volcano->centre, column);
    sample.east[i] = way.x;
    sample.south[i] = way.y;
    sample.radius[i] = volcano->radius;
    sample.height[i] = volcano->height;
  }
  return sample;
}

std::shared_ptr<const std::optional<Volcano>> Volcanoes::in(ColumnPos region) const {
  return plans_.get(region, [&] { return plan(region); });
}

std::optional<Volcano> Volcanoes::plan(ColumnPos region) const {
  Random random{key_.at(region.x, region.z)};
  Points2 sites;
  for (int i = 0; i < kBatch; ++i) {
    sites.x[i] = region.x + kReach + random.below(kRegions.width - 2 * kReach);
    sites.z[i] = region.z + kReach + random.below(kRegions.width - 2 * kReach);
  }
  const Climate::Sample climate = climate_.at(sites);
  const Field rugged = climate_.ruggedness(climate.warped, climate.continent);
  // Foothills suit best: a volcano within a range would not stand out.
  const Field merit = min(climate.warmth, 1.F) + min(climate.continent - 0.6F, 0.F) * 3.F -
                      abs(rugged - 0.08F) * 4.F;
  const auto best =
      static_cast<int>(std::max_element(merit.data(), merit.data() + kBatch) - merit.data());
  if (merit[best] < 0.3F) return std::nullopt;
  const float size = random.between(0.8F, 1.1F);
  return Volcano{{sites.x[best], sites.z[best]}, 600 * size, 265 * size};
}

}  // namespace farfell
