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
    // Twice the centre, nudged into the quad's own block to order water and glass that touch.
    const glm::ivec3 centre =
        positionOf(quad[0]) + positionOf(quad[2]) - normalOf(static_cast<Face>(facingOf(quad)));
    const glm::ivec3 apart = glm::abs(centre - 2 * point);
    distances.push_back(blended.level ? apart.y : apart.x + apart.y + apart.z);
  }
  std::vector<std::uint32_t> order(distances.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::uint32_t n) { return distances[n]; });
  return order;
}

}  // namespace farfell
