#pragma once

#include <functional>
#include <memory>

#include "voxel/volume.h"

namespace farfell {

/// An edit of any size, as a function that any thread may call.
struct Stroke {
  BlockBox box;
  /// Rewrites part of a west-to-east row within the box, which begins at `start`.
  std::function<void(const BlockPos& start, std::span<Block> row)> paint;
};

/// Throws Failure if the box is more than one edit may cover.
void requireEditable(const BlockBox& box);

Stroke fill(const BlockBox& box, Block block);
/// Every pose of one kind becomes the same pose of the other, as far as that has it.
Stroke replace(const BlockBox& box, Block from, Block to);
/// Clears each block of a copy of the box that has whole blocks on all six sides.
Stroke hollow(const BlockBox& box, std::shared_ptr<const Volume> copy);
/// With its lowest corner there. Void never replaces anything.
Stroke paste(std::shared_ptr<const Volume> volume, const BlockPos& corner, bool withAir = true);

/// Reaches half a block past the radius, which leaves no lone block standing out at each pole.
inline bool isInBall(const BlockPos& offset, int radius) {
  return offset.x * offset.x + offset.y * offset.y + offset.z * offset.z <= radius * (radius + 1);
}

/// A hollow one is a skin that nothing can pass between.
Stroke sphere(const BlockPos& centre, int radius, Block block, bool hollow);
/// Stands on the middle of its foot and rises along `up`. A hollow one is open at the ends.
Stroke cylinder(const BlockPos& foot, Face up, int radius, int height, Block block, bool hollow);

}  // namespace farfell
