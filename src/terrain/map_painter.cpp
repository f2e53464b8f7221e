#include "terrain/map_painter.h"

#include <glm/geometric.hpp>

#include "worldgen/columns.h"

namespace farfell {
namespace {

/// Water this deep hides half of its bed, in blocks.
constexpr float kHalfHidden = 2;
/// Crowns count for this share of their height, or their shading would drown the land's.
constexpr float kCoverRelief = 0.25F;

float reliefOf(const SurfaceColumn& column) {
  const float ground = std::max<float>(column.ground, column.fluidTop);
  if (column.cover == Block::Air) return ground;
  return glm::mix(ground, static_cast<float>(column.coverTop), kCoverRelief);
}

glm::vec3 colourOf(const SurfaceColumn& column, const BlockColours& colours) {
  const auto top = [&](Block block) { return colours.top(block, column.tints); };
  if (column.cover != Block::Air) return top(column.cover);
  if (column.fluid == Block::Air) return top(column.top);
  if (!isWater(column.fluid)) return top(column.fluid);
  const float depth = static_cast<float>(column.fluidTop) - column.ground;
  const float clearness = kHalfHidden / (kHalfHidden + depth);
  const glm::vec3 water = column.tints.of(Tint::Water) * (0.5F + 9 / (18 + depth));
  return glm::mix(water, top(column.top), clearness * 0.55F);
}

/// 1 on level ground: warmer and brighter towards the sun, bluer and darker away from it.
glm::vec3 lightOn(float riseEast, float riseSouth) {
  const glm::vec3 sun = glm::normalize(glm::vec3{-1, 1.3F, -1});
  const glm::vec3 normal = glm::normalize(glm::vec3{-riseEast, 0.8F, -riseSouth});
  const glm::vec3 sky{0.36F, 0.4F, 0.5F};
  return sky + (1.F - sky) * (std::max(glm::dot(normal, sun), 0.F) / sun.y);
}

}  // namespace

void paintMap(const Generator& generator, const BlockColours& colours, const Grid& grid,
              std::span<Rgb> pixels, const Edits& edits) {
  const Grid wide = widened(grid, 1);
  std::vector<SurfaceColumn> columns(wide.size());
  generator.survey(wide, columns);
  overlayEdits(edits, wide, columns);
  const auto span = static_cast<float>(2 * grid.stride);
  for (int k = 0; k < grid.depth; ++k)
    for (int i = 0; i < grid.width; ++i) {
      const SurfaceColumn* column = &columns[wide.index(i + 1, k + 1)];
      const auto rise = [&](int step) {
        return (reliefOf(column[step]) - reliefOf(column[-step])) / span;
      };
      pixels[grid.index(i, k)] =
          Rgb::of(colourOf(*column, colours) * lightOn(rise(1), rise(wide.width)));
    }
}

}  // namespace farfell
