#pragma once

#include "render/daylight.h"
#include "render/program.h"

namespace farfell {

/// Casts a ray into the sky for each pixel that the terrain has left empty. Day has a shader of its
/// own because a software rasteriser runs both sides of a branch.
class SkyPass {
 public:
  explicit SkyPass(const ShaderFolder& shaders)
      : day_(shaders, "screen.vert", "day_sky.frag"),
        night_(shaders, "screen.vert", "night_sky.frag") {}

  void draw(const Daylight& daylight) const {
    (daylight.starlight > 0 ? night_ : day_).use();
    glBindVertexArray(noVertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }

 private:
  Program day_;
  Program night_;
  VertexArray noVertices_;
};

}  // namespace farfell
