#pragma once

#include "render/camera.h"
#include "render/gl.h"

namespace farfell {

inline void scissorTo(const ScreenArea& area, glm::ivec2 pixels) {
  const glm::vec2 half = glm::vec2{pixels} / 2.F;
  const glm::ivec2 low = glm::floor((area.low + 1.F) * half);
  const glm::ivec2 size = glm::max(glm::ivec2{glm::ceil((area.high + 1.F) * half)} - low, 0);
  glScissor(low.x, low.y, size.x, size.y);
}

}  // namespace farfell
