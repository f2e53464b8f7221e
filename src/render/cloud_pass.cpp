#include "render/cloud_pass.h"

#include "render/scissor.h"

namespace farfell {

void CloudPass::draw(const Frame& frame, Patterns& patterns, const ScreenArea& outdoors,
                     const Canvas& canvas) {
  const Level level = frame.quality.levelOf(Flourish::Clouds);
  if (level == Level::Off || outdoors.empty() || isPartOfSky(frame)) return;
  if (level == Level::Full) {
    const OffscreenCanvas& half = half_.get({(canvas.size + 1) / 2, GL_RGBA16F, false});
    half.canvas().bind();
    glDisable(GL_BLEND);
    shaders_.use(Shader::DeepClouds);
    bindTexture(0, GL_TEXTURE_3D, patterns.billows());
    screen_.draw();
    glEnable(GL_BLEND);
    canvas.bind();
    bindTexture(0, GL_TEXTURE_2D, half.colour());
  }
  shaders_.use(level == Level::Full ? Shader::Enlarge : Shader::FlatClouds);
  glEnable(GL_SCISSOR_TEST);
  scissorTo(outdoors, canvas.size);
  glDepthFunc(inFront(frame) ? GL_ALWAYS : GL_LEQUAL);
  screen_.draw();
  glDepthFunc(GL_LEQUAL);
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace farfell
