#pragma once

#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "core/coordinates.h"
#include "noise/lattice.h"

namespace farfell {

/// The way from one column to another nearby. Floats hold only such differences, never positions.
inline glm::vec2 offset(ColumnPos from, ColumnPos to) { return {to.x - from.x, to.z - from.z}; }

inline ColumnPos moved(ColumnPos from, glm::vec2 way) {
  const glm::ivec2 whole{glm::floor(way + 0.5F)};
  return {from.x + whole.x, from.z + whole.y};
}

inline ColumnPos columnOf(const BlockPos& block) { return {block.x, block.z}; }

/// The grid with `samples` more on every side.
constexpr Grid widened(const Grid& grid, int samples) {
  return {grid.at(-samples, -samples), grid.stride, grid.width + 2 * samples,
          grid.depth + 2 * samples};
}

inline std::vector<ColumnPos> columnsOf(const Grid& grid) {
  std::vector<ColumnPos> columns(grid.size());
  for (int k = 0; k < grid.depth; ++k)
    for (int i = 0; i < grid.width; ++i) columns[grid.index(i, k)] = grid.at(i, k);
  return columns;
}

/// Calls `visit(points, first, count)` for each batch of the columns. The last may be padded.
void inBatches(std::span<const ColumnPos> columns, auto&& visit) {
  Points2 points;
  for (std::size_t first = 0; first < columns.size(); first += kBatch) {
    const std::size_t count = std::min<std::size_t>(kBatch, columns.size() - first);
    for (std::size_t i = 0; i < kBatch; ++i) {
      const ColumnPos column = columns[first + std::min(i, count - 1)];
      points.x[i] = column.x;
      points.z[i] = column.z;
    }
    visit(points, first, count);
  }
}

}  // namespace farfell
