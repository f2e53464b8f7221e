#include "mesh/quad.h"

namespace farfell {

Quad QuadSketch::pack() const {
  const auto face = static_cast<Face>(facing);
  const bool mirrored = face == Face::East || face == Face::Up || face == Face::North;
  const std::array<std::uint32_t, 4> round{0, mirrored ? 2U : 1U, 3, mirrored ? 1U : 2U};

  // Splitting between the two least occluded corners keeps a dark corner from streaking.
  const auto occlusion = [&](int n) { return occlusionOf(shades[n]); };
  const int first = occlusion(0) + occlusion(3) > occlusion(1) + occlusion(2) ? 1 : 0;

  const auto common = static_cast<std::uint32_t>(facing << 20 | static_cast<int>(layer) << 23);
  Quad quad;
  for (int i = 0; i < 4; ++i) {
    const std::uint32_t n = round[(first + i) & 3];
    const auto shade = static_cast<std::uint32_t>(shades[n]);
    const glm::uvec3 at{corners[n]};
    const glm::uvec3 tint{tints[n].r >> 3, tints[n].g >> 2, tints[n].b >> 3};
    quad[i] = {
        at.x | at.z << 10 | common,
        at.y | tint.r << 14 | tint.g << 19 | tint.b << 25 | shade >> kShoreShift << 30 |
            (riser ? 1U << 31 : 0),
        (shade & ((1U << kShoreShift) - 1)) | n << 28 | static_cast<std::uint32_t>(turns) << 30};
  }
  return quad;
}

}  // namespace farfell
