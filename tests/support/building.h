#pragma once

#include "terrain/terrain.h"

namespace farfell {

/// Above any mountain, so that what is built there does not depend on the land.
inline constexpr int kAloft = 496;

inline void build(Terrain& terrain, const BlockBox& box, Block block) {
  ChangeSet changes;
  box.forEach([&](const BlockPos& pos) { changes.push_back({pos, block}); });
  terrain.apply(changes);
}

}  // namespace farfell
