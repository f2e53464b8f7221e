#pragma once

#include "render/daylight.h"
#include "render/offscreen_canvas.h"
#include "render/shaders.h"
#include "terrain/quality.h"

namespace farfell {

/// What the rich style draws on: a canvas that holds more than white, with several samples to a
/// pixel, and the steps that develop it into a picture. It stores displayed colours, the root of
/// the light, so that edges and blending are smooth to the eye.
class Film {
 public:
  explicit Film(Shaders& shaders) : shaders_(shaders) {}

  /// Also binds the table of the sky's colours.
  Canvas begin(glm::ivec2 pixels, const Quality& quality, const Daylight& daylight);
  /// Binds a copy of what has been drawn so far, for water to refract and reflect.
  void keepBehind();
  /// Adds bloom, maps the tones, and writes colour and depth.
  void develop(const Quality& quality, const Canvas& target);

 private:
  static constexpr int kBloomLevels = 6;

  const OffscreenCanvas& resolve();
  const Texture& bloomOf(const OffscreenCanvas& scene, int levels);
  void tabulateSky(const Daylight& daylight);

  Shaders& shaders_;
  OffscreenCanvas::Kind kind_;
  CanvasSlot scene_;
  CanvasSlot resolved_;
  std::array<CanvasSlot, kBloomLevels> blooms_;
  ScreenTriangle screen_;
  Texture skyTable_;
  glm::vec4 tabulated_{0};  ///< The sun and the gloom that the table is of.
};

}  // namespace farfell
