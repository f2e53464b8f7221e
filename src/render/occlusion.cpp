#include "render/occlusion.h"

#include "render/gl.h"

namespace farfell {

void ClusterSet::track(std::span<const Quad> quads) {
  members.reserve(quads.size());
  for (auto cluster = clusters.begin(); const Quad& quad : quads) {
    if (members.size() == cluster[1].first) ++cluster;
    Bounds bounds;
    for (const Vertex& vertex : quad) bounds.add(positionOf(vertex));
    const auto steps = [&](const glm::ivec3& point) {
      return glm::u8vec3{
          glm::clamp((point - glm::ivec3{cluster->low}) / Member::kUnit, 0, Member::kToTheEnd)};
    };
    members.push_back({steps(bounds.low), steps(bounds.high + (Member::kUnit - 1))});
  }
}

void Occlusion::begin(Round round, const Camera& camera, glm::ivec2 pixels) {
  round_ = round;
  uncovered_ = ScreenArea::whole();
  if (round != Round::Second) return;
  for (int axis = 0; axis < 3; ++axis) {
    const glm::vec4& column = camera.viewProjection()[axis];
    toClip_[axis] = {column.x, column.y, column.w};
    spread_[axis] = glm::abs(toClip_[axis]);
  }
  pixels_ = pixels;
  ++frames_;
  readDepth();

  const auto firstEmpty = std::ranges::find(furthest_, ~std::uint32_t{0});
  const auto coveredRows = (firstEmpty - furthest_.begin()) / tiles_.x * kTile;
  uncovered_.low.y = 2 * static_cast<float>(coveredRows) / static_cast<float>(pixels.y) - 1;
}

void Occlusion::readDepth() {
  tiles_ = (pixels_ + kTile - 1) / kTile;
  const int width = tiles_.x * kTile;
  furthest_.resize(static_cast<std::size_t>(tiles_.x) * tiles_.y);
  // A band at a time stays in the cache.
  constexpr int kBand = 4 * kTile;
  depths_.assign(static_cast<std::size_t>(width) * kBand, 0);
  glPixelStorei(GL_PACK_ROW_LENGTH, width);
  for (int bottom = 0; bottom < pixels_.y; bottom += kBand) {
    const int rows = std::min(kBand, pixels_.y - bottom);
    glReadPixels(0, bottom, pixels_.x, rows, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, depths_.data());
    for (int y = 0; y < rows; y += kTile) {
      std::uint32_t* row = &depths_[y * width];
      for (int above = 1; above < std::min(kTile, rows - y); ++above)
        for (int x = 0; x < width; ++x) row[x] = std::max(row[x], row[above * width + x]);
      std::uint32_t* tile = &furthest_[(bottom + y) / kTile * tiles_.x];
      for (int x = 0; x < width; x += kTile) *tile++ = *std::max_element(row + x, row + x + kTile);
    }
  }
  glPixelStorei(GL_PACK_ROW_LENGTH, 0);
}

bool Occlusion::isInSight(const ViewBox& box, Manner manner) const {
  if (manner.facing && !box.canShow(*manner.facing)) return false;
  const glm::vec3 middle = toClip_ * (box.low + box.high) * 0.5F;
  const glm::vec3 reach = spread_ * ((box.high - box.low) * 0.5F + (0.01F + manner.sway));
  const glm::vec3 low = middle - reach;
  const glm::vec3 high = middle + reach;
  if (std::max({low.x, low.y, -high.x, -high.y}) > high.z) return false;
  if (low.z < Camera::kNearPlane) return true;

  const auto tileAt = [&](const glm::vec2& clip, float margin) {
    const glm::vec2 pixel =
        (glm::clamp(clip, -1.F, 1.F) + 1.F) * 0.5F * glm::vec2{pixels_} + margin;
    return glm::clamp(glm::ivec2{pixel} / kTile, glm::ivec2{0}, tiles_ - 1);
  };
  const glm::ivec2 first = tileAt(glm::min(glm::vec2{low} / low.z, glm::vec2{low} / high.z), -0.5F);
  const glm::ivec2 last = tileAt(glm::max(glm::vec2{high} / low.z, glm::vec2{high} / high.z), 0.5F);
  constexpr double kRounding = 4.0 / (1 << 24);
  const auto nearest = static_cast<std::uint32_t>(
      std::max(1 - double{Camera::kNearPlane} / low.z - kRounding, 0.0) * 0xffffffffU);

  // What shows at all mostly shows over the top of what is in front.
  for (int y = last.y; y >= first.y; --y) {
    const std::uint32_t* row = &furthest_[y * tiles_.x];
    if (std::any_of(row + first.x, row + last.x + 1, [&](auto depth) { return depth >= nearest; }))
      return true;
  }
  return false;
}

}  // namespace farfell
