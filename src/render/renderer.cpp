#include "render/renderer.h"

#include <chrono>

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

void Renderer::run(Pass pass, const Frame& frame, auto&& draw) {
  if (frame.inspection.skipped[indexOf(pass)]) return;
  if (!frame.inspection.timed) return draw();
  glFinish();
  const auto began = std::clock();
  draw();
  glFinish();
  cost_.milliseconds[indexOf(pass)] = double(std::clock() - began) / 1000;
}

FrameCost Renderer::draw(const Frame& frame, const Canvas& canvas) {
  const Camera camera{frame.eye, frame.look, canvas.size};
  const Daylight daylight{frame.time};
  const FrameUniforms uniforms{frame, camera, daylight, canvas.size};
  glBindBufferBase(GL_UNIFORM_BUFFER, kFrameBinding, frameUniforms_);
  glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
  // Colours are premultiplied, and the canvas stays opaque or Qt would show the desktop through it.
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

  const std::vector<Effect> effects = effectsFor(frame.effect, frame.medium);
  const bool direct = effects.empty() || frame.inspection.skipped[indexOf(Pass::Effects)];
  cost_ = {};
  drawWorld(frame, camera, daylight, direct ? canvas : effects_.sceneCanvas(canvas.size));
  if (!direct) run(Pass::Effects, frame, [&] { effects_.apply(effects, canvas); });
  return cost_;
}

void Renderer::drawWorld(const Frame& frame, const Camera& camera, const Daylight& daylight,
                         const Canvas& canvas) {
  const DrawList list{frame, camera, tiles_};
  canvas.bind();
  glClearColor(0.02F, 0.02F, 0.025F, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);

  glEnable(GL_CULL_FACE);
  glPolygonMode(GL_FRONT_AND_BACK, frame.inspection.wireframe ? GL_LINE : GL_FILL);
  // Leaves and plants stand in front of the ground, so drawing them first saves shading it.
  run(Pass::Cutouts, frame, [&] { cost_.quads += blocks_.drawCutouts(frame, list); });
  run(Pass::Blocks, frame, [&] { cost_.quads += blocks_.drawOpaque(frame, list); });
  run(Pass::Reliefs, frame, [&] { cost_.reliefTriangles = reliefs_.draw(list); });
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  glDisable(GL_CULL_FACE);

  glDepthMask(GL_FALSE);
  glEnable(GL_SCISSOR_TEST);
  scissorTo(list.outdoors, canvas.size);
  run(Pass::Sky, frame, [&] { sky_.draw(daylight); });
  glDisable(GL_SCISSOR_TEST);

  glEnable(GL_BLEND);
  if (frame.outlined) outline_.draw({*frame.outlined, *frame.outlined}, frame.eye);
  // The murk of water is worked out from depth, and must end at the surface.
  glDepthMask(frame.medium == Block::Water ? GL_TRUE : GL_FALSE);
  run(Pass::Blended, frame, [&] { cost_.quads += blocks_.drawBlended(list); });
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
}

}  // namespace farfell
