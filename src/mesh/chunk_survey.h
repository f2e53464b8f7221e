#pragma once

#include "mesh/smooth_light.h"

namespace farfell {

/// What the meshers of cubes, shapes and fluids all need to know of one chunk. Positions are
/// relative to its origin. It borrows the blocks and the light, and belongs to one thread.
class ChunkSurvey {
 public:
  ChunkSurvey(const Neighbourhood& itsBlocks, const LightField& itsLight);

  /// A face of a box in sixteenths, with the block's picture and colour but no light.
  QuadSketch sketch(Block block, Face face, const ShapeBox& box, bool riser = false) const;
  /// Marks the corners of a top face at which open water and an opaque block lie side by side.
  void markShore(Shades& shades, const BlockPos& pos) const;

  const Neighbourhood& blocks;
  const LightField& light;
  const WideBits opaque;
  const WideBits leaves;
  const WideBits water;
  SmoothLight smooth;

 private:
  Rgb tintAt(Tint tint, const glm::ivec3& point) const;

  /// By Tint, then by corner of the chunk.
  std::array<std::array<glm::vec3, 4>, static_cast<int>(Tint::Water) + 1> cornerTints_{};
};

/// The whole of some cells, in sixteenths.
inline ShapeBox spaceOf(const BlockBox& cells) {
  return {cells.min * kSixteenths, (cells.max + 1) * kSixteenths};
}

}  // namespace farfell
