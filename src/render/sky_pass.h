#pragma once

#include "render/camera.h"
#include "render/daylight.h"
#include "render/frame.h"
#include "render/shaders.h"

namespace farfell {

/// Casts rays into the sky wherever the terrain has left the screen empty.
///
/// A software rasteriser runs both sides of every branch, so each thing in the sky has a shader of
/// its own that runs only where and when it can be seen. The smooth background needs only a grid
/// of rays.
class SkyPass {
 public:
  explicit SkyPass(Shaders& shaders);

  void draw(const Frame& frame, const Daylight& daylight, const Camera& camera,
            const ScreenArea& area, glm::ivec2 pixels) const;

 private:
  Shaders& shaders_;
  VertexArray grid_;
  Buffer gridIndices_;
};

}  // namespace farfell
