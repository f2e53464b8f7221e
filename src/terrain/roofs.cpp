#include "terrain/roofs.h"

namespace farfell {

void Roofs::follow(const Terrain& terrain, ChunkPos centre) {
  centre_ = centre;
  for (int n = 0; n < 9; ++n) {
    const auto chunk = terrain.find(centre.offset(n % 3 - 1, n / 3 - 1));
    if (std::exchange(chunks_[n], chunk) == chunk) continue;
    ++edition_;
    float* corner = &heights_[(n / 3 * kSide + n % 3) * kChunkWidth];
    for (int z = 0; z < kChunkWidth; ++z)
      for (int x = 0; x < kChunkWidth; ++x)
        corner[z * kSide + x] =
            static_cast<float>(chunk ? chunk->highest(x, z, stopsRain) + 1 : kWorldHeight);
  }
}

}  // namespace farfell
