#pragma once

#include "core/hash.h"
#include "worldgen/land_patch.h"

namespace farfell {

/// A rough pyramid that rises `slope` sixteenths of a block with each column from its border, with
/// a pit and a spike. It is made with integers alone, so it is the same everywhere.
inline LandPatch::Samples pyramid(int width, int depth, int slope, int sea = 0) {
  LandPatch::Samples samples{.width = width, .depth = depth, .sea = sea};
  for (int z = 0; z < depth; ++z)
    for (int x = 0; x < width; ++x) {
      const int inward = std::min({x, z, width - 1 - x, depth - 1 - z});
      samples.levels.push_back(static_cast<std::uint16_t>(inward * slope + hashOf(1, x, z) % 12));
    }
  const std::size_t middle = samples.levels.size() / 2 + width / 3;
  samples.levels[middle % samples.levels.size()] += 20 * LandPatch::kLevelsPerBlock;
  samples.levels[middle / 2] = 0;
  return samples;
}

/// With a block of its own on most columns, paint and banded clay among them.
inline LandPatch::Samples coloured(LandPatch::Samples samples) {
  const std::array blocks{Block::Terracotta, Block::Sand, Block::MossBlock, Block::Air,
                          paintOf(Rgb::hex(0xff8400))};
  for (std::size_t i = 0; i < samples.levels.size(); ++i)
    samples.tops.push_back(blocks[hashOf(2, i) % blocks.size()]);
  return samples;
}

}  // namespace farfell
