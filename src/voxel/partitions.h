#pragma once

#include "voxel/neighbourhood.h"

namespace farfell {

/// Water or lava that is shallower than a source.
inline bool isThin(Block block) {
  return poseOf(block).level != 0 && poseOf(block).level <= Pose::kThinnest;
}
/// Stops light and sight throughout its cell, which thin lava does not.
inline bool fillsCell(Block block) { return isOpaque(block) && !isThin(block); }
/// Is cut from an opaque cube, so light enters its cell but may not cross every side of it.
inline bool isPartition(Block block) {
  return formOf(block) == Form::Shaped && isOpaque(typeOf(block).base);
}

/// The sides between cells that slabs, stairs and carpets close to light and sight: alone, as the
/// back of stairs does, or together, as an upper and a lower slab do where they meet.
class Partitions {
 public:
  /// Those that the `wanted` blocks make, which must all be isPartition().
  Partitions(const Neighbourhood& blocks, const std::function<bool(Block)>& wanted);

  /// The cells that are closed on that side.
  const WideBits& closing(Face side) const { return closed_[indexOf(side)]; }
  bool closes(const BlockPos& pos, Face side) const { return closing(side).has(pos); }
  /// Whether any cell of the section at this height is closed on any side.
  bool anyNear(int y) const {
    return std::ranges::any_of(closed_, [y](const WideBits& bits) { return bits.anyNear(y); });
  }

 private:
  std::array<WideBits, kFaces.size()> closed_;
};

}  // namespace farfell
