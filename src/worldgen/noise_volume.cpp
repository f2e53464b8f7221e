#include "worldgen/noise_volume.h"

namespace farfell {

static_assert(NoiseVolume::kCell * NoiseVolume::kCell * NoiseVolume::kCell == kBatch);

Field NoiseVolume::Cell::blocks() const {
  const auto lerp = [](float a, float b, int step) {
    return a + (b - a) * (static_cast<float>(step) / kCell);
  };
  Field field;
  for (int y = 0; y < kCell; ++y)
    for (int z = 0; z < kCell; ++z) {
      const float west = lerp(lerp(corners[0], corners[4], y), lerp(corners[2], corners[6], y), z);
      const float east = lerp(lerp(corners[1], corners[5], y), lerp(corners[3], corners[7], y), z);
      for (int x = 0; x < kCell; ++x) field[(y * kCell + z) * kCell + x] = lerp(west, east, x);
    }
  return field;
}

NoiseVolume::NoiseVolume(const Noise3& noise, ChunkPos chunk, int bottom, int top)
    : bottom_(bottom / kCell * kCell), layers_((top - bottom_) / kCell + 2) {
  const ColumnPos corner = chunk.corner();
  values_.reserve(layers_ * kSide * kSide + kBatch);
  Points3 points;
  int waiting = 0;
  const auto flush = [&] {
    const Field field = noise(points);
    values_.insert(values_.end(), field.data(), field.data() + waiting);
    waiting = 0;
  };
  BlockBox{{0, 0, 0}, {kSide - 1, layers_ - 1, kSide - 1}}.forEach([&](const BlockPos& knot) {
    points.x[waiting] = corner.x + knot.x * kCell;
    points.y[waiting] = bottom_ + knot.y * kCell;
    points.z[waiting] = corner.z + knot.z * kCell;
    if (++waiting == kBatch) flush();
  });
  flush();
}

}  // namespace farfell
