#include "render/overlay_pass.h"

namespace farfell {

void OverlayPass::draw(Shaders& shaders, std::span<const Sprite> sprites, const Canvas& canvas) {
  canvas.bind();
  glEnable(GL_BLEND);
  const Program& program = shaders.use(Shader::Sprite);
  glActiveTexture(GL_TEXTURE0);
  glBindVertexArray(noVertices_);

  auto previous = std::exchange(textures_, {});
  for (const auto& [image, topLeft] : sprites) {
    const qint64 key = image.cacheKey();
    const glm::ivec2 size{image.width(), image.height()};
    textures_.insert(previous.extract(key));
    if (!textures_.contains(key))
      textures_.emplace(key,
                        makeTexture(size, image.constBits(), GL_NEAREST, {.channels = GL_BGRA}));
    bindTexture(0, GL_TEXTURE_2D, textures_.at(key));
    const glm::vec4 area =
        glm::vec4{topLeft.x(), topLeft.y(), size} / glm::vec4{canvas.size, canvas.size};
    glUniform4f(program.uniform("area"), area.x, area.y, area.z, area.w);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  }
  glDisable(GL_BLEND);
}

}  // namespace farfell
