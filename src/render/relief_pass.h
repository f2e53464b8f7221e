#pragma once

#include "render/draw_list.h"
#include "render/shaders.h"

namespace farfell {

/// Draws the far terrain that is smooth.
class ReliefPass {
 public:
  explicit ReliefPass(Shaders& shaders);

  /// Returns the number of triangles drawn.
  std::size_t draw(const Frame& frame, const DrawList& list) const;

 private:
  Shaders& shaders_;
  GlObject<glGenSamplers, glDeleteSamplers> unfiltered_;
};

}  // namespace farfell
