#pragma once

#include <cstdint>
#include <vector>

#include "voxel/light_field.h"

namespace farfell {

/// Bit n stands for light level n.
using LevelSet = std::uint16_t;

/// One channel's sources, before they have spread.
struct LightSources {
  explicit LightSources(int height) : layers(height), levels(height) {}

  LightLayer& layer(int y) {
    if (!layers[y]) layers[y] = std::make_unique<LightLayer>();
    return *layers[y];
  }

  LightField::Layers layers;
  std::vector<LevelSet> levels;  ///< By height, at least the levels that occur there.
};

/// Spreads light one level at a time, brightest first, hundreds of blocks to an instruction.
LightField::Layers flood(LightSources sources, const WideBits& opaque,
                         const Partitions& partitions);

}  // namespace farfell
