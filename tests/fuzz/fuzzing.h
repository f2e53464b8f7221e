#pragma once

#include <cstdlib>

#include "voxel/volume.h"

namespace farfell {

/// A few bytes can rightly describe a gigabyte of empty cells, which would only slow the search.
inline bool isWorthBuilding(const BlockPos& size) {
  return BlockBox{BlockPos{0}, size - 1}.volume() <= 1 << 16;
}

inline void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace farfell
