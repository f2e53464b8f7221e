#include "worldgen/surface.h"

namespace farfell {
namespace {

/// Measures a column's slope, and raises it, if it is dry, to hold back any fluid beside it.
Ground settled(Ground ground, const Ground& west, const Ground& east, const Ground& north,
               const Ground& south, int stride) {
  ground.slope = glm::length(glm::vec2{east.height - west.height, south.height - north.height}) /
                 static_cast<float>(2 * stride);
  if (stride > 1 || ground.origin == Ground::Origin::Patch) return ground;
  // Only rivers may step down from one level to another.
  const bool wet = ground.isWet();
  if (wet && (ground.isNatural() || ground.bank < 0)) return ground;
  for (const Ground* beside : {&west, &east, &north, &south})
    if (beside->isWet() && (!wet || beside->fluidTop > ground.fluidTop))
      ground.height = std::max<float>(ground.height, beside->fluidTop);
  return ground;
}

}  // namespace

Surface Surface::with(std::span<const LandPatch> patches) const {
  Surface patched = *this;
  patched.grafts_.clear();
  for (std::size_t n = 0; n < patches.size(); ++n)
    patched.grafts_.emplace_back(key_ / "grafts", patches[n], std::span{patches}.first(n));
  return patched;
}

std::vector<Ground> Surface::over(const Grid& grid) const {
  const Grid wide = widened(grid, 1);
  std::vector<Ground> grounds = glance(columnsOf(wide), grid.stride);
  // Each result lands on a sample further north-west than any that is still needed.
  for (int k = 0; k < grid.depth; ++k)
    for (int i = 0; i < grid.width; ++i) {
      const Ground* centre = &grounds[wide.index(i + 1, k + 1)];
      grounds[grid.index(i, k)] = settled(*centre, centre[-1], centre[1], centre[-wide.width],
                                          centre[wide.width], grid.stride);
    }
  grounds.resize(grid.size());
  return grounds;
}

std::vector<Ground> Surface::at(std::span<const ColumnPos> columns) const {
  std::vector<ColumnPos> crosses;
  for (const auto [x, z] : columns)
    crosses.insert(crosses.end(), {{x, z}, {x - 1, z}, {x + 1, z}, {x, z - 1}, {x, z + 1}});
  std::vector<Ground> grounds = glance(crosses);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Ground* cross = &grounds[5 * i];
    grounds[i] = settled(cross[0], cross[1], cross[2], cross[3], cross[4], 1);
  }
  grounds.resize(columns.size());
  return grounds;
}

std::vector<Ground> Surface::glance(std::span<const ColumnPos> columns, int stride) const {
  std::vector<Ground> grounds(columns.size());
  inBatches(columns, [&](const Points2& points, std::size_t first, std::size_t count) {
    const std::span<Ground> batch = std::span{grounds}.subspan(first, count);
    relief().sample(points, stride, batch);
    rivers().carve(points, stride, batch);
    for (const Graft& graft : grafts_) graft.lay(points, stride, batch);
  });
  return grounds;
}

bool Surface::isNatural(const Clearing& clearing) const {
  const auto radius = static_cast<int>(clearing.radius);
  const auto isNear = [&](const Graft& graft) {
    return graft.patch().reach().contains({clearing.centre.x, 0, clearing.centre.z});
  };
  return std::ranges::none_of(grafts_, isNear) ||
         std::ranges::all_of(glance(columnsOf(widened({clearing.centre, radius / 3, 1, 1}, 3))),
                             &Ground::isNatural);
}

}  // namespace farfell
