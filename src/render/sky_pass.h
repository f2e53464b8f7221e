#pragma once

#include "render/daylight.h"
#include "render/program.h"

namespace farfell {

/// Casts a ray into the sky for each pixel that the terrain has left empty. Day has a shader of its
/// own because a software rasteriser runs both sides of a branch.
class SkyPass {
 public:
  void draw(const Daylight& daylight) const {
    (daylight.starlight > 0 ? night_ : day_).use();
    glBindVertexArray(noVertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }

 private:
  Program day_{"screen.vert", "day_sky.frag"};
  Program night_{"screen.vert", "night_sky.frag"};
  VertexArray noVertices_;
};

}  // namespace farfell
