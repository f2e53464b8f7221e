#pragma once

#include "render/camera.h"
#include "render/daylight.h"
#include "render/frame.h"

namespace farfell {

/// The `Frame` block of shaders/frame.glsl, in its std140 layout.
struct FrameUniforms {
  FrameUniforms(const Frame& frame, const Camera& camera, const Daylight& sky, glm::ivec2 pixels);

  glm::mat4 viewProjection;
  std::array<glm::vec4, 17> rows;
};

}  // namespace farfell
