#pragma once

#include <vector>

#include "worldgen/relief.h"

namespace farfell {

/// A point on a watercourse. The reach from it to its parent is a capsule of water in a valley.
struct RiverNode {
  /// No valley reaches further than this from the water's edge.
  static constexpr float kWidestValley = 110;

  glm::vec2 place{0};  ///< From the corner of the region.
  /// Towards the root, which is its own parent and lies on a shore or in a lake. Parents come
  /// first. Water flows to the parent, except in an outlet.
  int parent = 0;
  Biome kind = Biome::River;  ///< Or Delta or Lake.
  bool outlet = false;        ///< Between the root and the open sea.
  bool fall = false;          ///< The reach is level, and drops sheer to its parent.
  float level = kSeaLevel;    ///< Of the water's surface.
  float radius = 0;
  float valley = 0;  ///< Blocks from the water's edge to untouched ground.
  float silt = 1;    ///< How far, from 0 to 1, banks are built up where the ground is too low.
};

/// Grows the rivers, deltas and lakes of one region. They and their valleys keep inside it.
std::vector<RiverNode> planRivers(Key key, const Relief& relief, ColumnPos region);

}  // namespace farfell
