#pragma once

#include <functional>
#include <vector>

#include "voxel/block.h"

namespace farfell {

/// Shapes and vertices are measured in sixteenths of a block.
inline constexpr int kSixteenths = 16;

/// A part of a block, in sixteenths from the corner of its cell.
struct ShapeBox {
  glm::ivec3 low{0};
  glm::ivec3 high{kSixteenths};

  bool operator==(const ShapeBox&) const = default;
};

/// How stairs meet others at a corner. Left and right are as one climbs them.
enum class Bend : std::uint8_t { Straight, InnerLeft, InnerRight, OuterLeft, OuterRight };

/// The part of a shape that follows from the neighbours, and so is never stored.
struct Joins {
  FaceSet sides{};   ///< That a fence, wall or pane reaches out to.
  bool post = true;  ///< A wall has none in a straight run with nothing on it.
  Bend bend = Bend::Straight;

  bool operator==(const Joins&) const = default;
};

using Neighbours = std::function<Block(Face)>;

Joins joinsOf(Block block, const Neighbours& beside);
/// The boxes that a block is made of, which do not overlap. Air has none.
std::vector<ShapeBox> boxesOf(Block block, const Joins& joins);
/// One box around all of them.
ShapeBox outlineOf(Block block, const Joins& joins);

/// Whether a block that needs a neighbour to stand on, hang from or be whole has it.
bool isHeld(Block block, const Neighbours& beside);
/// Whether isHeld() can ever be false.
bool needsHolding(Block block);

/// A mirroring from east to west, if asked, and then quarter turns clockwise as seen from above.
struct Turn {
  int quarters = 0;
  bool mirrored = false;

  Face operator()(Face face) const;
  Block operator()(Block block) const;
  /// The size of a box of that size, once turned.
  BlockPos sizeOf(const BlockPos& size) const;
  /// Where a cell of a box of that size goes, when the box keeps its lowest corner at the origin.
  BlockPos operator()(BlockPos cell, BlockPos size) const;
};

}  // namespace farfell
