#include "mesh/blend_order.h"

#include <numeric>

namespace farfell {

glm::ivec3 sortingPoint(const BlendedQuads& blended, const glm::dvec3& eye) {
  // Beyond the quads, moving further away adds the same distance to all of them.
  const glm::dvec3 near = glm::clamp(eye, glm::dvec3{blended.bounds.low - kSixteenths},
                                     glm::dvec3{blended.bounds.high + kSixteenths});
  const glm::ivec3 centre = blockAt(near / double{kSixteenths}) * kSixteenths + kSixteenths / 2;
  return blended.level ? glm::ivec3{0, centre.y, 0} : centre;
}

std::vector<std::uint32_t> backToFront(const BlendedQuads& blended, const glm::ivec3& point) {
  std::vector<int> distances;
  distances.reserve(blended.quads.size());
  for (const Quad& quad : blended.quads) {
    const BlockPos normal = normalOf(static_cast<Face>(facingOf(quad)));
    const glm::ivec3 inside = (positionOf(quad[0]) + positionOf(quad[2])) / 2 - normal;
    const glm::ivec3 centre = inside / kSixteenths * kSixteenths + kSixteenths / 2;
    // The middle of the cell's side, but for a nudge inward that orders faces which touch.
    const glm::ivec3 apart = glm::abs(centre + (kSixteenths / 2 - 1) * normal - point);
    distances.push_back(blended.level ? apart.y : apart.x + apart.y + apart.z);
  }
  std::vector<std::uint32_t> order(distances.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::uint32_t n) { return distances[n]; });
  return order;
}

}  // namespace farfell
