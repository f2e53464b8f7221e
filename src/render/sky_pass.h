#pragma once

#include "render/camera.h"
#include "render/daylight.h"
#include "render/program.h"

namespace farfell {

/// Casts rays into the sky wherever the terrain has left the screen empty.
///
/// A software rasteriser runs both sides of every branch, so each thing in the sky has a shader of
/// its own that runs only where and when it can be seen. The smooth background needs only a grid
/// of rays.
class SkyPass {
 public:
  explicit SkyPass(const ShaderFolder& shaders);

  void draw(const Daylight& daylight, const Camera& camera, const ScreenArea& area,
            glm::ivec2 pixels) const;

 private:
  Program background_;
  Program stars_;
  Program sun_;
  Program moon_;
  VertexArray grid_;
  Buffer gridIndices_;
};

}  // namespace farfell
