#pragma once

#include "render/draw_list.h"
#include "render/program.h"

namespace farfell {

/// Draws the far terrain that is smooth.
class ReliefPass {
 public:
  ReliefPass();

  /// Returns the number of triangles drawn.
  std::size_t draw(const DrawList& list) const;

 private:
  Program program_{"relief.vert", "relief.frag", {"colours", "shapes"}};
};

}  // namespace farfell
