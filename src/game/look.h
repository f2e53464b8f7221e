#pragma once

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>
#include <glm/vec3.hpp>

#include "core/coordinates.h"

namespace farfell {

/// A direction of view, in degrees.
struct Look {
  double yaw = 0;    ///< Clockwise from north.
  double pitch = 0;  ///< Upward.

  /// The way need not be of unit length.
  static Look along(const glm::dvec3& way) {
    return {glm::degrees(std::atan2(way.x, -way.z)),
            glm::degrees(std::atan2(way.y, std::hypot(way.x, way.z)))};
  }

  Look turned(double right, double up) const {
    const double bearing = yaw + right;
    return {bearing - 360 * std::floor(bearing / 360), std::clamp(pitch + up, -90.0, 90.0)};
  }

  /// Forward along the ground.
  glm::dvec3 ahead() const {
    return {std::sin(glm::radians(yaw)), 0, -std::cos(glm::radians(yaw))};
  }
  glm::dvec3 right() const { return {-ahead().z, 0, ahead().x}; }
  /// The nearest of the four sides.
  Face heading() const {
    return farfell::turned(Face::North, static_cast<int>(std::lround(yaw / 90)));
  }
  /// The nearest of all six.
  Face facing() const { return std::abs(pitch) > 60 ? faceAlong(1, pitch > 0) : heading(); }
  glm::dvec3 forward() const {
    const double angle = glm::radians(pitch);
    return ahead() * std::cos(angle) + glm::dvec3{0, std::sin(angle), 0};
  }
};

}  // namespace farfell
