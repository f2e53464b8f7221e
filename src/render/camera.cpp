#include "render/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace farfell {

float ViewBox::distance() const { return glm::length(glm::clamp(glm::vec3{0}, low, high)); }

Placing::Placing(TilePos tile, const glm::dvec3& eye)
    : origin(glm::dvec3{tile.corner().x, 0, tile.corner().z} - eye, 1 << tile.level) {}

Camera::Camera(const glm::dvec3& eye, Look look, double fieldOfView, glm::ivec2 pixels)
    : eye_(eye) {
  const glm::vec3 forward = look.forward();
  const glm::vec3 right = look.right();
  const glm::vec3 up = glm::cross(right, forward);
  const float aspect = static_cast<float>(pixels.x) / static_cast<float>(pixels.y);
  const float angle = glm::radians(static_cast<float>(fieldOfView));
  const float reach = std::tan(angle / 2);
  rays_ = {forward, right * reach * aspect, up * reach};
  viewProjection_ = glm::infinitePerspective(angle, aspect, kNearPlane) *
                    glm::mat4{glm::transpose(glm::mat3{right, up, -forward})};
}

ScreenArea Camera::skyArea() const {
  const float horizon = -rays_[0].y / std::max(rays_[2].y, 1e-6F);
  return ScreenArea{{-1, horizon - 0.02F}, {1, 1}}.within(ScreenArea::whole());
}

ScreenArea Camera::areaOf(const ViewBox& box) const {
  const auto projected = [&](int axis, float length) {
    const glm::vec4 column = viewProjection_[axis] * length;
    return glm::vec3{column.x, column.y, column.w};
  };
  const glm::vec3 first =
      projected(0, box.low.x) + projected(1, box.low.y) + projected(2, box.low.z);
  const glm::vec3 size = box.high - box.low;
  const glm::mat3 edges{projected(0, size.x), projected(1, size.y), projected(2, size.z)};

  constexpr float kFar = std::numeric_limits<float>::max();
  ScreenArea area{glm::vec2{kFar}, glm::vec2{-kFar}};
  glm::vec4 inside{-kFar};  // How far the box reaches into the frustum past each of its sides.
  bool crossesEye = false;
  for (int n = 0; n < 8; ++n) {
    const glm::vec3 corner = first + edges * glm::vec3{n & 1, n >> 1 & 1, n >> 2};
    inside = glm::max(inside, corner.z + glm::vec4{corner.x, -corner.x, corner.y, -corner.y});
    crossesEye = crossesEye || corner.z < kNearPlane;
    const glm::vec2 point = glm::vec2{corner} / std::max(corner.z, kNearPlane);
    area = {glm::min(area.low, point), glm::max(area.high, point)};
  }
  if (std::min({inside.x, inside.y, inside.z, inside.w}) < 0) return {};
  return crossesEye ? ScreenArea::whole() : area.within(ScreenArea::whole());
}

}  // namespace farfell
