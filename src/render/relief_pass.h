#pragma once

#include "render/draw_list.h"
#include "render/program.h"

namespace farfell {

/// Draws the far terrain that is smooth.
class ReliefPass {
 public:
  explicit ReliefPass(const ShaderFolder& shaders);

  /// Returns the number of triangles drawn.
  std::size_t draw(const DrawList& list) const;

 private:
  Program program_;
};

}  // namespace farfell
