#pragma once

#include <vector>

#include "core/coordinates.h"
#include "noise/noise.h"

namespace farfell {

/// The blocks that anything within `reach` of a point may touch.
inline BlockBox boxAround(const glm::vec3& centre, const glm::vec3& reach) {
  return {BlockPos{glm::floor(centre - reach)}, BlockPos{glm::floor(centre + reach)}};
}

/// A solid ellipsoid whose skin swells and sinks with a noise: a crown of leaves, or a rock.
struct Blob {
  glm::vec3 centre{0};
  glm::vec3 radii{1};
  float belly = 1;  ///< The depth of the lower half over the height of the upper.

  std::vector<BlockPos> blocks(const Noise3& roughness) const;
};

}  // namespace farfell
