#include "render/renderer.h"

#include "core/stopwatch.h"
#include "render/frame_uniforms.h"

namespace farfell {
namespace {

/// The canvas stays opaque, or Qt would show the desktop through it.
void blendPremultiplied() { glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE); }

}  // namespace

void Renderer::run(Pass pass, const Frame& frame, auto&& draw) {
  if (frame.inspection.skipped[indexOf(pass)]) return;
  // Flushing lets a software rasteriser fill this pass while the next one's vertices are shaded.
  if (!frame.inspection.timed) return draw(), glFlush();
  glFinish();
  const Stopwatch watch;
  draw();
  glFinish();
  cost_.milliseconds[indexOf(pass)] += watch.milliseconds();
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
  const double beneathClouds = 1 - glm::smoothstep(kCloudBase + 60, kCloudTop, frame.eye.y);
  const Daylight daylight{frame.time, frame.weather.gloom * beneathClouds};
  const FrameUniforms uniforms{frame, camera, daylight, pixels};
  glBindBufferBase(GL_UNIFORM_BUFFER, kFrameBinding, frameUniforms_);
  glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
  if (frame.quality.isRich()) bindTexture(Shared::Patterns, GL_TEXTURE_2D, patterns_.flat());
  bindTexture(Shared::CloudPattern, GL_TEXTURE_2D, patterns_.clouds());
  blendPremultiplied();
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);

  std::vector<Effect> effects = effectsFor(frame.effect, frame.medium);
  if (frame.inspection.skipped[indexOf(Pass::Effects)]) effects.clear();
  const bool direct = effects.empty() && pixels == canvas.size;
  const Canvas picture = direct ? canvas : effects_.sceneCanvas(pixels);

  const bool rich = frame.quality.isRich();
  if (rich) {
    blocks_.bindTextures(frame);
    run(Pass::Shadows, frame, [&] { cost_.shadowQuads = shadows_.draw(frame, daylight, tiles_); });
  }
  const DrawList list{frame, camera, tiles_, occlusion_};
  const Shot shot{frame, camera, daylight, list,
                  rich ? film_.begin(pixels, frame.quality, daylight) : picture};
  drawSolids(shot);
  drawBlended(shot);
  glDisable(GL_DEPTH_TEST);
  if (rich) film_.develop(frame.quality, picture);

  if (effects.empty() && !direct) effects_.apply({}, pixels, canvas);
  if (!effects.empty()) run(Pass::Effects, frame, [&] { effects_.apply(effects, pixels, canvas); });
}

void Renderer::drawLand(const Frame& frame, const DrawList& list) {
  glPolygonMode(GL_FRONT_AND_BACK, frame.inspection.wireframe ? GL_LINE : GL_FILL);
  // Leaves and plants stand in front of the ground, so drawing them first saves shading it.
  run(Pass::Cutouts, frame, [&] { cost_.quads += blocks_.drawCutouts(frame, list); });
  run(Pass::Blocks, frame, [&] { cost_.quads += blocks_.drawOpaque(frame, list); });
  run(Pass::Reliefs, frame, [&] { cost_.reliefTriangles += reliefs_.draw(frame, list); });
  glDisable(GL_CULL_FACE);
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void Renderer::drawGhosts(const Shot& shot) {
  if (shot.frame.ghosts.empty() || shot.list.outdoors.empty()) return;
  Frame frame = shot.frame;
  frame.pieces = frame.ghosts;
  const Occlusion none;
  glBlendColor(0, 0, 0, static_cast<float>(frame.ghostOpacity));
  glBlendFuncSeparate(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, GL_ZERO, GL_ONE);
  glEnable(GL_POLYGON_OFFSET_FILL);  // In front, where both levels have the same surface.
  glPolygonOffset(-1, -2);
  glDepthMask(GL_TRUE);
  drawLand(frame, DrawList{frame, shot.camera, tiles_, none});
  glDepthMask(GL_FALSE);
  glDisable(GL_POLYGON_OFFSET_FILL);
  blendPremultiplied();
}

void Renderer::drawSolids(const Shot& shot) {
  const Frame& frame = shot.frame;
  const auto& skipped = frame.inspection.skipped;
  shot.canvas.bind();
  glClearColor(0.02F, 0.02F, 0.025F, 1);
  const bool skyFillsAll =
      shot.list.outdoors == ScreenArea::whole() && !skipped[indexOf(Pass::Sky)];
  // Nothing uses the stencil, but software clears depth faster if it need not keep it.
  glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT | (skyFillsAll ? 0 : GL_COLOR_BUFFER_BIT));

  using enum Occlusion::Round;
  // Depth cannot be read from a canvas with several samples.
  const bool twice = driver_.isSoftware() && !skipped[indexOf(Pass::Occlusion)] &&
                     frame.quality.levelOf(Flourish::AntiAliasing) == Level::Off;
  occlusion_.begin(twice ? First : Only, shot.camera, shot.canvas.size);
  drawLand(frame, shot.list);
  if (twice)
    run(Pass::Occlusion, frame, [&] { occlusion_.begin(Second, shot.camera, shot.canvas.size); });
  // The second round is mostly tests, so the rasteriser fills the sky meanwhile.
  drawSky(shot);
  if (twice) drawLand(frame, shot.list);
  run(Pass::Motes, frame, [&] { motes_.draw(frame); });
  if (!frame.ropes.empty())
    run(Pass::Ropes, frame, [&] {
      ropes_.draw(blocks_.use(frame, Shader::Rope, Shader::RichRope), frame,
                  [&](const ViewBox& box) { return !shot.camera.areaOf(box).empty(); });
    });
}

void Renderer::drawSky(const Shot& shot) {
  glDepthMask(GL_FALSE);
  run(Pass::Sky, shot.frame, [&] {
    sky_.draw(shot.frame, shot.daylight, shot.camera,
              shot.list.outdoors.within(occlusion_.uncovered()), shot.canvas.size);
  });
  glDepthMask(GL_TRUE);
}

void Renderer::drawBlended(const Shot& shot) {
  const Frame& frame = shot.frame;
  const ScreenArea& outdoors = shot.list.outdoors;
  const auto drawClouds = [&] {
    run(Pass::Clouds, frame, [&] {
      const ScreenArea area =
          CloudPass::inFront(frame) ? outdoors : outdoors.within(shot.camera.skyArea());
      clouds_.draw(frame, patterns_, area, shot.canvas);
    });
  };
  glDepthMask(GL_FALSE);
  glEnable(GL_BLEND);
  if (!CloudPass::inFront(frame)) drawClouds();
  drawGhosts(shot);

  // The murk of water is worked out from depth, and must end at the surface.
  glDepthMask(isWater(frame.medium) ? GL_TRUE : GL_FALSE);
  run(Pass::Blended, frame, [&] {
    if (frame.quality.isRich() && !shot.list.blended.empty()) film_.keepBehind();
    cost_.quads += blocks_.drawBlended(frame, shot.list);
  });
  glDepthMask(GL_FALSE);
  preview_.draw(frame.preview, frame.eye);
  if (CloudPass::inFront(frame)) drawClouds();
  run(Pass::Weather, frame, [&] { precipitation_.draw(frame); });
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

}  // namespace farfell
