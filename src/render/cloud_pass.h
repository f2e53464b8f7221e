#pragma once

#include "render/camera.h"
#include "render/frame.h"
#include "render/offscreen_canvas.h"
#include "render/patterns.h"
#include "render/shaders.h"

namespace farfell {

/// Draws clouds: a flat sheet, or a volume that is marched through at half the resolution.
///
/// They lie above all terrain, so they are wholly behind it for an eye below them and wholly in
/// front for any other, and never need its depth.
class CloudPass {
 public:
  explicit CloudPass(Shaders& shaders) : shaders_(shaders) {}

  static bool inFront(const Frame& frame) { return frame.eye.y > kCloudBase; }

  /// The plain sky draws the flat sheet overhead as it goes, which costs software far less.
  static bool isPartOfSky(const Frame& frame) {
    return !frame.quality.isRich() && !inFront(frame) &&
           frame.quality.levelOf(Flourish::Clouds) == Level::Simple;
  }

  /// Blending must be on, and the canvas bound.
  void draw(const Frame& frame, Patterns& patterns, const ScreenArea& outdoors,
            const Canvas& canvas);

 private:
  Shaders& shaders_;
  CanvasSlot half_;
  ScreenTriangle screen_;
};

}  // namespace farfell
