#include "render/sky_pass.h"

#include "render/cloud_pass.h"
#include "render/scissor.h"

namespace farfell {
namespace {

constexpr int kGridCells = 32;  ///< Each way, as in shaders/plain/sky.vert.
constexpr int kStars = 18'000;
constexpr float kHaloRadius = 0.24F;  ///< As in shaders/heavens.glsl.

}  // namespace

SkyPass::SkyPass(Shaders& shaders) : shaders_(shaders) {
  constexpr int kRow = kGridCells + 1;
  std::vector<std::uint16_t> indices;
  for (int cell = 0; cell < kGridCells * kGridCells; ++cell)
    for (const int corner : {0, 1, kRow + 1, 0, kRow + 1, kRow})
      indices.push_back(static_cast<std::uint16_t>(cell + cell / kGridCells + corner));
  glBindVertexArray(grid_);
  fillBuffer<std::uint16_t>(GL_ELEMENT_ARRAY_BUFFER, gridIndices_, indices);
}

void SkyPass::draw(const Frame& frame, const Daylight& daylight, const Camera& camera,
                   const ScreenArea& area, glm::ivec2 pixels) const {
  const bool clouded =
      CloudPass::isPartOfSky(frame) && !frame.inspection.skipped[indexOf(Pass::Clouds)];
  const auto use = [&](Shader shader) {
    glUniform1i(shaders_.use(shader).uniform("clouded"), clouded ? 1 : 0);
  };
  glBindVertexArray(grid_);
  glEnable(GL_SCISSOR_TEST);
  scissorTo(area, pixels);
  use(frame.quality.isRich() ? Shader::RichSky : Shader::Sky);
  frame.quality.isRich()
      ? glDrawArrays(GL_TRIANGLES, 0, 3)
      : glDrawElements(GL_TRIANGLES, 6 * kGridCells * kGridCells, GL_UNSIGNED_SHORT, nullptr);

  const auto overlay = [&](Shader shader, const ScreenArea& part) {
    if (part.within(area).empty()) return;
    scissorTo(part.within(area), pixels);
    use(shader);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  };
  const auto around = [&](const glm::vec3& direction) {
    if (direction.y < -kHaloRadius) return ScreenArea{};
    return camera.areaOf({direction - kHaloRadius, direction + kHaloRadius});
  };
  glEnable(GL_BLEND);
  if (daylight.starlight > 0) {
    use(Shader::Stars);
    glDrawArrays(GL_TRIANGLES, 0, 3 * kStars);
    overlay(Shader::Moon, around(-daylight.toSun));
  }
  overlay(Shader::Sun, around(daylight.toSun));
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace farfell
