#include "render/renderer.h"

#include "render/frame_uniforms.h"

namespace farfell {
namespace {

void scissorTo(const ScreenArea& area, glm::ivec2 pixels) {
  const glm::vec2 half = glm::vec2{pixels} / 2.F;
  const glm::ivec2 low = glm::floor((area.low + 1.F) * half);
  const glm::ivec2 size = glm::max(glm::ivec2{glm::ceil((area.high + 1.F) * half)} - low, 0);
  glScissor(low.x, low.y, size.x, size.y);
}

}  // namespace

FrameCost Renderer::draw(const Frame& frame, const Canvas& canvas) {
  const Camera camera{frame.eye, frame.look, canvas.size};
  const Daylight daylight{frame.time};
  const FrameUniforms uniforms{frame, camera, daylight, canvas.size};
  glBindBufferBase(GL_UNIFORM_BUFFER, kFrameBinding, frameUniforms_);
  glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
  // Colours are premultiplied, and the canvas stays opaque or Qt would show the desktop through it.
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

  const std::vector<Effect> effects = effectsFor(frame.effect, frame.medium);
  if (effects.empty()) return drawWorld(frame, camera, daylight, canvas);
  const FrameCost cost = drawWorld(frame, camera, daylight, effects_.sceneCanvas(canvas.size));
  effects_.apply(effects, canvas);
  return cost;
}

FrameCost Renderer::drawWorld(const Frame& frame, const Camera& camera, const Daylight& daylight,
                              const Canvas& canvas) {
  const DrawList list{frame, camera, tiles_};
  canvas.bind();
  glClearColor(0.02F, 0.02F, 0.025F, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);

  FrameCost cost;
  cost.quads = blocks_.drawUnblended(frame, list);
  cost.reliefTriangles = reliefs_.draw(list);
  glDisable(GL_CULL_FACE);

  glDepthMask(GL_FALSE);
  glEnable(GL_SCISSOR_TEST);
  scissorTo(list.outdoors, canvas.size);
  sky_.draw(daylight);
  glDisable(GL_SCISSOR_TEST);

  glEnable(GL_BLEND);
  if (frame.outlined) outline_.draw({*frame.outlined, *frame.outlined}, frame.eye);
  // The murk of water is worked out from depth, and must end at the surface.
  glDepthMask(frame.medium == Block::Water ? GL_TRUE : GL_FALSE);
  cost.quads += blocks_.drawBlended(list);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
  return cost;
}

}  // namespace farfell
