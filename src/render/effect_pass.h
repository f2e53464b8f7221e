#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "render/effect.h"
#include "render/offscreen_canvas.h"
#include "render/program.h"

namespace farfell {

/// The effects for a frame, in order: that of the fluid around the eye, unless the chosen one
/// already stands for it, and then the chosen one.
std::vector<Effect> effectsFor(Effect chosen, Block medium);

/// Runs screen effects over a finished scene, and scales it to its target. Shaders and framebuffers
/// are made on first use.
class EffectPass {
 public:
  explicit EffectPass(ShaderFolder shaders) : shaders_(std::move(shaders)) {}

  /// Compiles an effect's shader now.
  const Program& prepare(Effect effect);
  /// Where the scene must be drawn before apply().
  Canvas sceneCanvas(glm::ivec2 size) { return sized(scene_, size).canvas(); }
  void apply(std::span<const Effect> effects, const Canvas& target);

 private:
  static OffscreenCanvas& sized(std::unique_ptr<OffscreenCanvas>& canvas, glm::ivec2 size);

  ShaderFolder shaders_;
  std::unique_ptr<OffscreenCanvas> scene_;
  std::array<std::unique_ptr<OffscreenCanvas>, 2> between_;
  std::array<std::optional<Program>, kEffects.size()> programs_;
  VertexArray noVertices_;
};

}  // namespace farfell
