#include "render/renderer.h"

#include <chrono>

#include "render/frame_uniforms.h"

namespace farfell {

void Renderer::loadShaders(const ShaderFolder& shaders) {
  auto passes = std::make_unique<Passes>(shaders, textures_);
  for (std::size_t n = 1; n < kEffects.size(); ++n) passes->effects.prepare(static_cast<Effect>(n));
  passes_ = std::move(passes);
}

void Renderer::run(Pass pass, const Frame& frame, auto&& draw) {
  if (frame.inspection.skipped[indexOf(pass)]) return;
  // Flushing lets a software rasteriser fill this pass while the next one's vertices are shaded.
  if (!frame.inspection.timed) return draw(), glFlush();
  glFinish();
  const auto began = std::chrono::steady_clock::now();
  draw();
  glFinish();
  cost_.milliseconds[indexOf(pass)] +=
      std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - began}.count();
}

FrameCost Renderer::draw(const Frame& frame, const Canvas& canvas) {
  cost_ = {};
  if (driver_.isSoftware()) {
    drawScene(frame, canvas);
  } else {
    cost_.gpuMilliseconds = gpuTimer_.time([&] { drawScene(frame, canvas); });
  }
  return cost_;
}

void Renderer::drawScene(const Frame& frame, const Canvas& canvas) {
  const glm::ivec2 pixels = glm::max(glm::round(glm::dvec2{canvas.size} * frame.renderScale), 1.0);
  const Camera camera{frame.eye, frame.look, frame.fieldOfView, pixels};
  const Daylight daylight{frame.time};
  const FrameUniforms uniforms{frame, camera, daylight, pixels};
  glBindBufferBase(GL_UNIFORM_BUFFER, kFrameBinding, frameUniforms_);
  glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
  // Colours are premultiplied, and the canvas stays opaque or Qt would show the desktop through it.
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

  std::vector<Effect> effects = effectsFor(frame.effect, frame.medium);
  if (frame.inspection.skipped[indexOf(Pass::Effects)]) effects.clear();
  const bool direct = effects.empty() && pixels == canvas.size;

  drawWorld(frame, camera, daylight, direct ? canvas : passes_->effects.sceneCanvas(pixels));
  if (effects.empty() && !direct) passes_->effects.apply({}, canvas);
  if (!effects.empty()) run(Pass::Effects, frame, [&] { passes_->effects.apply(effects, canvas); });
}

void Renderer::drawWorld(const Frame& frame, const Camera& camera, const Daylight& daylight,
                         const Canvas& canvas) {
  const DrawList list{frame, camera, tiles_, occlusion_};
  canvas.bind();
  glClearColor(0.02F, 0.02F, 0.025F, 1);
  const bool skyFillsAll =
      list.outdoors == ScreenArea::whole() && !frame.inspection.skipped[indexOf(Pass::Sky)];
  glClear(skyFillsAll ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);

  glEnable(GL_CULL_FACE);
  glPolygonMode(GL_FRONT_AND_BACK, frame.inspection.wireframe ? GL_LINE : GL_FILL);
  const auto drawSolids = [&] {
    // Leaves and plants stand in front of the ground, so drawing them first saves shading it.
    run(Pass::Cutouts, frame, [&] { cost_.quads += passes_->blocks.drawCutouts(frame, list); });
    run(Pass::Blocks, frame, [&] { cost_.quads += passes_->blocks.drawOpaque(frame, list); });
    run(Pass::Reliefs, frame, [&] { cost_.reliefTriangles += passes_->reliefs.draw(list); });
  };
  using enum Occlusion::Round;
  const bool twice = driver_.isSoftware() && !frame.inspection.skipped[indexOf(Pass::Occlusion)];
  occlusion_.begin(twice ? First : Only, camera, canvas.size);
  drawSolids();
  if (twice) {
    run(Pass::Occlusion, frame, [&] { occlusion_.begin(Second, camera, canvas.size); });
    drawSolids();
  }
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  glDisable(GL_CULL_FACE);

  glDepthMask(GL_FALSE);
  run(Pass::Sky, frame, [&] { passes_->sky.draw(daylight, camera, list.outdoors, canvas.size); });
  glEnable(GL_BLEND);
  if (frame.outlined) passes_->outline.draw({*frame.outlined, *frame.outlined}, frame.eye);
  // The murk of water is worked out from depth, and must end at the surface.
  glDepthMask(frame.medium == Block::Water ? GL_TRUE : GL_FALSE);
  run(Pass::Blended, frame, [&] { cost_.quads += passes_->blocks.drawBlended(list); });
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
}

}  // namespace farfell
