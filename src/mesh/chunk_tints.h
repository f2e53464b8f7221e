#pragma once

#include <array>

#include "mesh/quad.h"
#include "voxel/chunk.h"

namespace farfell {

/// The colours of blocks across one chunk, between those of the climate at its corners. The sums
/// are of integers, so neighbouring chunks agree exactly along their edge.
class ChunkTints {
 public:
  /// Red, green and blue in fixed point are `first + east * x + (south + twist * x) * z`.
  struct Ramp {
    static constexpr int kFraction = 2 * kChunkShift;
    glm::ivec3 first, east, south, twist;
  };

  explicit ChunkTints(const Chunk::CornerTints& corners) {
    for (std::size_t tint = 0; tint < ramps_.size(); ++tint) {
      std::array<glm::ivec3, 4> at{};
      for (int n = 0; n < 4; ++n) at[n] = corners[n].of(static_cast<Tint>(tint)) * 255.F + 0.5F;
      ramps_[tint] = {(at[0] << Ramp::kFraction) + (1 << Ramp::kFraction) / 2,
                      (at[1] - at[0]) * kChunkWidth, (at[2] - at[0]) * kChunkWidth,
                      at[3] - at[2] - at[1] + at[0]};
    }
  }

  /// Of any tint but Paint.
  const Ramp& ramp(Tint tint) const { return ramps_[static_cast<int>(tint)]; }

  /// At the north-west edge of a cell.
  VertexColour at(Block block, const BlockPos& pos) const {
    if (isPaint(block)) return narrowed(colourOfPaint(block));
    const auto& [first, east, south, twist] = ramp(typeOf(block).tint);
    const glm::u8vec3 colour{(first + east * pos.x + (south + twist * pos.x) * pos.z) >>
                             Ramp::kFraction};
    return narrowed({colour.r, colour.g, colour.b});
  }

 private:
  std::array<Ramp, static_cast<int>(Tint::Water) + 1> ramps_{};
};

}  // namespace farfell
