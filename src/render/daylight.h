#pragma once

#include <glm/vec3.hpp>

#include "game/clock.h"

namespace farfell {

/// The sky at one time of day, and the light that it gives. See shaders/frame.glsl.
struct Daylight {
  explicit Daylight(TimeOfDay time);

  glm::vec3 toSun;
  glm::vec3 toLight;
  glm::vec3 pole;  ///< The axis around which the heavens turn.
  glm::vec3 directLight;
  glm::vec3 skyLight;
  glm::vec3 zenith;
  glm::vec3 horizon;
  glm::vec3 horizonSunward;
  glm::vec3 sunGlow;
  float starlight;  ///< From 0 by day to 1 at night.
};

}  // namespace farfell
