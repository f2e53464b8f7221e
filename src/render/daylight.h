#pragma once

#include <glm/vec3.hpp>

#include "game/clock.h"

namespace farfell {

/// The sky at one moment, and the light that it gives. See shaders/frame.glsl.
class Daylight {
 public:
  /// `gloom` runs from 0 under a clear sky to 1 in a storm.
  Daylight(TimeOfDay time, double gloom);

  /// As displayed, without sun, moon, stars or clouds.
  glm::vec3 skyTowards(const glm::vec3& direction) const;
  /// The same, at so many radians around from the sun and at the sine of an elevation.
  glm::vec3 skyAt(float bearing, float height) const;

  glm::vec3 toSun{};
  glm::vec3 toLight{};
  glm::vec3 pole{};  ///< The axis around which the heavens turn.
  glm::vec3 directLight{};
  glm::vec3 cloudLight{};  ///< The sun reaches the clouds before the land, and leaves them later.
  glm::vec3 skyLight{};
  glm::vec3 sunGlow{};
  float starlight = 0;  ///< From 0 by day to 1 at night.
  float gloom;

 private:
  float exposure_ = 1;
  glm::vec3 overcast_{};
};

}  // namespace farfell
