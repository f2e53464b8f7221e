#include "mesh/relief_paint.h"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace farfell {
namespace {

glm::u8vec4 texel(const glm::vec4& unit) { return {glm::clamp(unit, 0.F, 1.F) * 255.F + 0.5F}; }

/// Colour and share of water. `slope` is the rise of the ground for each block along it.
glm::vec4 colourOf(const SurfaceColumn& column, float slope, const BlockColours& colours) {
  const Tints& tints = column.tints;
  if (formOf(column.cover) == Form::Leaves) return {colours.top(column.cover, tints), 0};
  if (isOpaque(column.fluid)) return {colours.top(column.fluid, tints), 0};

  const glm::vec3 steps = colours.top(column.top, tints);
  const glm::vec3 ground =
      glm::mix(steps, colours.side(column.cliff, tints), glm::smoothstep(0.9F, 2.2F, slope));
  if (column.fluid == Block::Air) return {ground, 0};

  // Follows the opacity that shaders/blended.vert gives to each of kDepthSteps.
  const float depth = static_cast<float>(column.fluidTop) - column.ground;
  const float deep = std::clamp(depth / static_cast<float>(kDepthSteps.back()), 0.F, 1.F);
  const float opacity = glm::mix(0.4F, 1.F, std::sqrt(deep));
  return {glm::mix(ground * (1 - 0.4F * deep), colours.top(column.fluid, tints), opacity), 1};
}

}  // namespace

void paintRelief(const SurfaceTile& tile, const BlockColours& colours, ReliefMesh& mesh) {
  const Grid& grid = tile.grid;
  std::vector<float> heights(tile.columns.size());
  std::ranges::transform(tile.columns, heights.begin(), reliefHeight);
  const float perBlock = 0.5F / static_cast<float>(grid.stride);

  mesh.texels = grid.width - 2;
  mesh.colours.reserve(heights.size());
  mesh.shapes.reserve(heights.size());
  for (int k = 1; k <= mesh.texels; ++k) {
    for (int i = 1; i <= mesh.texels; ++i) {
      const int n = grid.index(i, k);
      const SurfaceColumn& column = tile.columns[n];
      const bool canopy = formOf(column.cover) == Form::Leaves;
      const bool flat = column.fluid != Block::Air && !canopy;

      // A tree shapes its own crown and shades the ground beside it, but does not tilt that ground.
      const auto level = [&](int m) { return canopy ? heights[m] : tile.columns[m].ground; };
      const glm::vec2 rise =
          glm::vec2{level(n + 1) - level(n - 1), level(n + grid.width) - level(n - grid.width)} *
          (flat     ? 0
           : canopy ? 0.6F * perBlock
                    : perBlock);
      const glm::vec3 normal = glm::normalize(glm::vec3{-rise.x, 1, -rise.y});
      const float around =
          heights[n - 1] + heights[n + 1] + heights[n - grid.width] + heights[n + grid.width];
      const float hollow = flat ? 0 : (around / 4 - heights[n]) * perBlock;
      // A slope of blocks is all steps, and the corners of steps are occluded.
      const float sky =
          0.88F - std::clamp(hollow * 0.6F, 0.F, 0.3F) - 0.2F * (1 - normal.y) + (flat ? 0.12F : 0);

      const Block shown = canopy ? column.cover : flat ? column.fluid : column.top;
      const float glow = static_cast<float>(std::ranges::max(typeOf(shown).glow)) / kMaxLight;
      mesh.colours.push_back(texel(colourOf(column, glm::length(rise), colours)));
      mesh.shapes.push_back(texel({normal.x * 0.5F + 0.5F, normal.z * 0.5F + 0.5F, sky, glow}));
    }
  }
}

}  // namespace farfell
