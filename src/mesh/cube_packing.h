#pragma once

#include <cstdint>
#include <span>

#include "mesh/chunk_work.h"

namespace farfell {

/// How one side of a block is drawn, in one word for SIMD to fetch and take apart.
struct CubeLook {
  // Below these is the texture layer.
  static constexpr int kTurnsShift = 9;  ///< 1 bit.
  static constexpr int kRiserShift = 10;
  static constexpr int kBatchShift = 11;   ///< 2 bits.
  static constexpr int kTintShift = 13;    ///< 3 bits.
  static constexpr int kColourShift = 16;  ///< The VertexColour, unless the climate gives it.

  std::uint32_t bits = 0;
};

/// Adds a quad for each of the work's listed faces that is not merged into another, exactly as
/// QuadSketch would, but many at once. `looks` has two for each block of the section's palette: its
/// usual one, then its varied one.
void packCubes(ChunkWork& work, Face face, std::span<const CubeLook> looks);

}  // namespace farfell
