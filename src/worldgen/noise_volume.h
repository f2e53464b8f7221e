#pragma once

#include <vector>

#include "core/coordinates.h"
#include "noise/noise.h"

namespace farfell {

/// A 3D noise over part of a chunk's height, taken at every fourth block and interpolated between.
class NoiseVolume {
 public:
  static constexpr int kCell = 4;

  /// The values at the corners of one cube of kCell³ blocks.
  struct Cell {
    std::array<float, 8> corners;  ///< X counts fastest, then Z, then Y.

    float least() const { return *std::ranges::min_element(corners); }
    float most() const { return *std::ranges::max_element(corners); }
    /// A value for each block, in the order of BlockBox::forEach().
    Field blocks() const;
  };

  /// Covers the cells that hold any height from `bottom` to `top`.
  NoiseVolume(const Noise3& noise, ChunkPos chunk, int bottom, int top);

  /// Calls `visit` with the box of each cell, in positions within the chunk.
  void forEachCell(auto&& visit) const {
    for (int y = bottom_; y < bottom_ + (layers_ - 1) * kCell; y += kCell)
      for (int z = 0; z < kChunkWidth; z += kCell)
        for (int x = 0; x < kChunkWidth; x += kCell)
          visit(BlockBox{{x, y, z}, BlockPos{x, y, z} + (kCell - 1)});
  }

  Cell cell(const BlockBox& box) const {
    const float* low =
        &values_[((box.min.y - bottom_) / kCell * kSide + box.min.z / kCell) * kSide +
                 box.min.x / kCell];
    const float* high = low + kSide * kSide;
    return {{low[0], low[1], low[kSide], low[kSide + 1], high[0], high[1], high[kSide],
             high[kSide + 1]}};
  }

 private:
  static constexpr int kSide = kChunkWidth / kCell + 1;

  int bottom_;
  int layers_;
  std::vector<float> values_;
};

}  // namespace farfell
