#pragma once

#include <vector>

#include "render/frame.h"
#include "render/shaders.h"
#include "voxel/block_colours.h"

namespace farfell {

/// Draws animals and chips, each as a few triangles of flat colour.
class MotePass {
 public:
  MotePass(Shaders& shaders, const BlockColours& colours);

  void draw(const Frame& frame);

 private:
  struct Point {
    glm::vec4 place;  ///< Relative to the eye, and how much sky it has.
    glm::vec4 paint;  ///< And its glow.
  };

  void add(const Mote& mote, const glm::dvec3& eye);

  Shaders& shaders_;
  BlockColours colours_;
  std::vector<Point> points_;
  VertexArray array_;
  Buffer buffer_;
};

}  // namespace farfell
