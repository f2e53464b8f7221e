#include "render/precipitation_pass.h"

#include <glm/gtc/type_ptr.hpp>

namespace farfell {
namespace {

/// See shaders/precipitation.vert.
struct Falling {
  double Weather::*amount;
  glm::vec3 fall;
  glm::vec2 extent;
  glm::vec4 paint;
};

constexpr std::array kKinds{
    Falling{&Weather::rain, {16, 0, 0.1F}, {0.006F, 0.36F}, {0.85F, 0.9F, 1, 0.55F}},
    Falling{&Weather::snow, {1.3F, 0.45F, 0.3F}, {0.035F, 0.035F}, {1.1F, 1.08F, 1.02F, 0.95F}},
    Falling{&Weather::ash, {0.7F, 0.7F, 0.9F}, {0.03F, 0.03F}, {0.5F, 0.46F, 0.44F, 0.9F}}};

}  // namespace

void PrecipitationPass::draw(const Frame& frame) {
  if (frame.roofs == nullptr) return;
  const Roofs& roofs = *frame.roofs;
  bindTexture(0, GL_TEXTURE_2D, roofs_);
  if (std::exchange(edition_, roofs.edition()) != roofs.edition())
    roofs_ = makeTexture(glm::ivec2{Roofs::kSide}, roofs.heights().data(), GL_NEAREST,
                         {GL_R32F, GL_RED, GL_FLOAT});

  const Program& program = shaders_.use(Shader::Precipitation);
  const glm::vec2 eye{frame.eye.x - roofs.corner().x, frame.eye.z - roofs.corner().z};
  glUniform2fv(program.uniform("eyeOnRoofs"), 1, glm::value_ptr(eye));
  glBindVertexArray(noVertices_);
  const int most = frame.quality.levelOf(Flourish::Precipitation) == Level::Full ? 24'000 : 6000;
  for (const Falling& kind : kKinds) {
    glUniform3fv(program.uniform("fall"), 1, glm::value_ptr(kind.fall));
    glUniform2fv(program.uniform("extent"), 1, glm::value_ptr(kind.extent));
    glUniform4fv(program.uniform("paint"), 1, glm::value_ptr(kind.paint));
    glDrawArrays(GL_TRIANGLES, 0, 6 * static_cast<GLsizei>(most * frame.weather.*kind.amount));
  }
}

}  // namespace farfell
