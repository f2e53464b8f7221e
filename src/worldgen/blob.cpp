#include "worldgen/blob.h"

namespace farfell {

std::vector<BlockPos> Blob::blocks(const Noise3& roughness) const {
  // In squared radii: a standard deviation of the noise, and the most that it may move the skin.
  constexpr float kSwell = 0.24F, kMostSwell = 0.45F;
  std::vector<BlockPos> inside;
  Points3 skin;
  Field excess;
  int waiting = 0;
  const auto decide = [&] {
    const Field swell = roughness(skin) * kSwell;
    for (int i = 0; i < waiting; ++i)
      if (excess[i] < swell[i]) inside.emplace_back(skin.x[i], skin.y[i], skin.z[i]);
    waiting = 0;
  };
  boxAround(centre, radii * std::sqrt(1 + kMostSwell)).forEach([&](const BlockPos& pos) {
    glm::vec3 way = (glm::vec3{pos} + 0.5F - centre) / radii;
    if (way.y < 0) way.y /= belly;
    excess[waiting] = glm::dot(way, way) - 1;
    if (excess[waiting] < -kMostSwell) return inside.push_back(pos);
    if (excess[waiting] > kMostSwell) return;
    skin.x[waiting] = pos.x;
    skin.y[waiting] = pos.y;
    skin.z[waiting] = pos.z;
    if (++waiting == kBatch) decide();
  });
  decide();
  return inside;
}

}  // namespace farfell
