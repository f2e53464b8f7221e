#pragma once

#include <vector>

#include "core/coordinates.h"
#include "voxel/surface_column.h"

namespace farfell {

/// The surface of a square of the world, in square cells, with a border of its surroundings.
struct SurfaceTile {
  static constexpr int kBorder = 2;

  /// Covers `span` blocks from `corner` with `cells` cells a side.
  SurfaceTile(ColumnPos corner, int span, int cells)
      : grid(gridOver(corner, span / cells, cells)), columns(grid.size()) {}

  int cells() const { return grid.width - 2 * kBorder; }
  int span() const { return cells() * grid.stride; }
  /// Cell 0, 0 is in the north-west corner.
  const SurfaceColumn& at(int i, int k) const {
    return columns[grid.index(i + kBorder, k + kBorder)];
  }
  SurfaceColumn& at(int i, int k) { return columns[grid.index(i + kBorder, k + kBorder)]; }
  ColumnPos corner() const {
    const ColumnPos first = grid.at(kBorder, kBorder);
    return {first.x - grid.stride / 2, first.z - grid.stride / 2};
  }

  Grid grid;  ///< The centres of the cells.
  std::vector<SurfaceColumn> columns;

 private:
  static Grid gridOver(ColumnPos corner, int stride, int cells) {
    const int first = stride / 2 - kBorder * stride;
    return {{corner.x + first, corner.z + first}, stride, cells + 2 * kBorder, cells + 2 * kBorder};
  }
};

}  // namespace farfell
