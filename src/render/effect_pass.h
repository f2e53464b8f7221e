#pragma once

#include <vector>

#include "render/offscreen_canvas.h"
#include "render/shaders.h"

namespace farfell {

/// The effects for a frame, in order: that of the fluid around the eye, unless the chosen one
/// already stands for it, and then the chosen one.
std::vector<Effect> effectsFor(Effect chosen, Block medium);

/// Runs screen effects over a finished scene, and scales it to its target.
class EffectPass {
 public:
  explicit EffectPass(Shaders& shaders) : shaders_(shaders) {}

  /// Where the scene must be drawn before apply().
  Canvas sceneCanvas(glm::ivec2 size) { return scene_.get({size}).canvas(); }
  void apply(std::span<const Effect> effects, glm::ivec2 sceneSize, const Canvas& target);

 private:
  Shaders& shaders_;
  CanvasSlot scene_;
  std::array<CanvasSlot, 2> between_;
  ScreenTriangle screen_;
};

}  // namespace farfell
