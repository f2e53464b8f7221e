#include "render/sky_pass.h"

namespace farfell {
namespace {

constexpr int kGridCells = 32;        ///< Each way, as in shaders/sky.vert.
constexpr float kHaloRadius = 0.24F;  ///< As in shaders/heavens.glsl.

void scissorTo(const ScreenArea& area, glm::ivec2 pixels) {
  const glm::vec2 half = glm::vec2{pixels} / 2.F;
  const glm::ivec2 low = glm::floor((area.low + 1.F) * half);
  const glm::ivec2 size = glm::max(glm::ivec2{glm::ceil((area.high + 1.F) * half)} - low, 0);
  glScissor(low.x, low.y, size.x, size.y);
}

}  // namespace

SkyPass::SkyPass(const ShaderFolder& shaders)
    : background_(shaders, "sky.vert", "sky.frag"),
      stars_(shaders, "screen.vert", "stars.frag"),
      sun_(shaders, "screen.vert", "sun.frag"),
      moon_(shaders, "screen.vert", "moon.frag") {
  constexpr int kRow = kGridCells + 1;
  std::vector<std::uint16_t> indices;
  for (int cell = 0; cell < kGridCells * kGridCells; ++cell)
    for (const int corner : {0, 1, kRow + 1, 0, kRow + 1, kRow})
      indices.push_back(static_cast<std::uint16_t>(cell + cell / kGridCells + corner));
  glBindVertexArray(grid_);
  fillBuffer<std::uint16_t>(GL_ELEMENT_ARRAY_BUFFER, gridIndices_, indices);
}

void SkyPass::draw(const Daylight& daylight, const Camera& camera, const ScreenArea& area,
                   glm::ivec2 pixels) const {
  glBindVertexArray(grid_);
  glEnable(GL_SCISSOR_TEST);
  scissorTo(area, pixels);
  background_.use();
  glDrawElements(GL_TRIANGLES, 6 * kGridCells * kGridCells, GL_UNSIGNED_SHORT, nullptr);

  const auto overlay = [&](const Program& program, const ScreenArea& part) {
    if (part.within(area).empty()) return;
    scissorTo(part.within(area), pixels);
    program.use();
    glDrawArrays(GL_TRIANGLES, 0, 3);
  };
  const auto around = [&](const glm::vec3& direction) {
    if (direction.y < -kHaloRadius) return ScreenArea{};
    return camera.areaOf({direction - kHaloRadius, direction + kHaloRadius});
  };
  glEnable(GL_BLEND);
  if (daylight.starlight > 0) {
    overlay(stars_, ScreenArea::whole());
    overlay(moon_, around(-daylight.toSun));
  }
  overlay(sun_, around(daylight.toSun));
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace farfell
