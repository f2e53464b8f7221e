#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include "game/look.h"
#include "mesh/block_mesh.h"
#include "terrain/tile_tree.h"

namespace farfell {

/// Part of the screen, in clip coordinates. By default, none of it.
struct ScreenArea {
  glm::vec2 low{1};
  glm::vec2 high{-1};

  static ScreenArea whole() { return {glm::vec2{-1}, glm::vec2{1}}; }

  bool empty() const { return low.x >= high.x || low.y >= high.y; }
  ScreenArea within(const ScreenArea& other) const {
    return {glm::max(low, other.low), glm::min(high, other.high)};
  }
  ScreenArea joined(const ScreenArea& other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {glm::min(low, other.low), glm::max(high, other.high)};
  }

  bool operator==(const ScreenArea&) const = default;
};

/// A box relative to the eye, in blocks.
struct ViewBox {
  glm::vec3 low{0};
  glm::vec3 high{0};

  float distance() const;
  /// Whether any face in the box that looks this way can have its front to the eye.
  bool canShow(Face face) const {
    return isPositive(face) ? low[axisOf(face)] < 0 : high[axisOf(face)] > 0;
  }
};

/// Where a tile's mesh lies relative to the eye. The large numbers cancel in doubles, so drawing is
/// as steady at the edge of the world as at its centre.
struct Placing {
  Placing(TilePos tile, const glm::dvec3& eye);

  ViewBox boxOf(const Bounds& bounds) const {
    const glm::vec3 scale = glm::vec3{origin.w, 1, origin.w} / float{kSixteenths};
    return {glm::vec3{origin} + glm::vec3{bounds.low} * scale,
            glm::vec3{origin} + glm::vec3{bounds.high} * scale};
  }

  glm::vec4 origin;  ///< And the blocks in a unit of the mesh's X and Z.
};

class Camera {
 public:
  /// Near enough that the corners of the near plane stay inside the player's body.
  static constexpr float kNearPlane = 0.08F;

  Camera(const glm::dvec3& eye, Look look, double fieldOfView, glm::ivec2 pixels);

  const glm::dvec3& eye() const { return eye_; }
  /// From positions relative to the eye. There is no far plane.
  const glm::mat4& viewProjection() const { return viewProjection_; }
  /// The ray through the middle of the screen, and the steps from it to the right and top edges.
  const glm::mat3& rays() const { return rays_; }

  /// At least the part of the screen that the box covers: none if it is outside the frustum.
  ScreenArea areaOf(const ViewBox& box) const;
  /// The same for all that is above the horizon.
  ScreenArea skyArea() const;

 private:
  glm::dvec3 eye_;
  glm::mat3 rays_;
  glm::mat4 viewProjection_;
};

}  // namespace farfell
