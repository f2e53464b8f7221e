#pragma once

#include <span>
#include <vector>

#include <glm/geometric.hpp>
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

/// A round space in which no tree stands.
struct Clearing {
  ColumnPos centre;
  float radius = 0;

  bool contains(ColumnPos column) const { return glm::length(offset(centre, column)) < radius; }
};

/// The grid with `samples` more on every side.
constexpr Grid widened(const Grid& grid, int samples) {
  return {grid.at(-samples, -samples), grid.stride, grid.width + 2 * samples,
          grid.depth + 2 * samples};
}

/// Whether the square that reaches this far around a column touches any cell of a grid.
constexpr bool reaches(ColumnPos centre, int reach, const Grid& grid) {
  const ColumnPos last = grid.at(grid.width - 1, grid.depth - 1);
  reach += grid.stride / 2;
  return centre.x + reach >= grid.origin.x && centre.x - reach <= last.x &&
         centre.z + reach >= grid.origin.z && centre.z - reach <= last.z;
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
