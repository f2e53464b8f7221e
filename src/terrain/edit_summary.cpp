#include "terrain/edit_summary.h"

namespace farfell {
namespace {

/// A run of blocks with open air beneath is a roof, a bridge or a crown if no thicker than this.
constexpr int kThickestCover = 12;

SurfaceColumn outsideOf(const Chunk& chunk, int x, int z) {
  const auto block = [&](int y) { return chunk.at({x, y, z}); };
  const auto below = [&](int y, auto&& passed) {
    while (y > 0 && passed(block(y - 1))) --y;
    return y;
  };
  const auto isOpen = [](Block kind) { return kind == Block::Air || isPlant(kind); };

  SurfaceColumn column;
  int y = below(chunk.height(), isOpen);
  if (const int under = below(y, isSolid); under > 0 && under < y && y - under <= kThickestCover) {
    column.cover = block(y - 1);
    column.coverBottom = static_cast<std::int16_t>(under);
    column.coverTop = static_cast<std::int16_t>(y);
    y = below(under, isOpen);
  }
  if (isFluid(block(y - 1))) {
    column.fluid = block(y - 1);
    column.fluidTop = static_cast<std::int16_t>(y);
    y = below(y, std::not_fn(isSolid));
  }
  column.ground = static_cast<float>(y) + 0.5F;
  if (y > 0) column.top = block(y - 1);
  column.cliff = isSolid(block(y - 4)) ? block(y - 4) : column.top;
  return column;
}

int outlineOf(const SurfaceColumn& column) {
  return std::max<int>({static_cast<int>(column.ground), column.fluidTop, column.coverTop});
}

Block crestOf(const SurfaceColumn& column) {
  if (column.cover != Block::Air) return column.cover;
  return column.fluid != Block::Air ? column.fluid : column.top;
}

/// The edited columns within one cell of a tile.
struct Tally {
  int count = 0;
  int weight = -1;
  const EditSummary::Column* boldest = nullptr;

  void add(const EditSummary::Column& column) {
    ++count;
    // A wall stands for a building better than its roof does, even if the roof is a little higher.
    const int own = std::abs(outlineOf(column.now) - column.naturalTop) +
                    (column.now.cover == Block::Air ? kThickestCover : 0);
    if (own > weight) std::tie(weight, boldest) = std::pair{own, &column};
  }
};

void overlay(const EditSummary::Column& edit, SurfaceColumn& cell) {
  const SurfaceColumn natural = cell;
  cell = edit.now;
  cell.tints = natural.tints;
  // What rises from the ground is cover, so that it keeps upright walls at any distance.
  if (cell.cover == Block::Air && cell.fluid == Block::Air && cell.ground > natural.ground + 3) {
    cell = natural;
    cell.stem = Block::Air;
    cell.cover = edit.now.cliff;
    cell.coverBottom = static_cast<std::int16_t>(
        std::max(std::min(static_cast<int>(natural.ground), edit.naturalTop) - 4, 0));
    cell.coverTop = static_cast<std::int16_t>(edit.now.ground);
  }
}

}  // namespace

bool EditSummary::record(ColumnPos pos, const Chunk& before, const Chunk& after) {
  const BlockPos local = withinChunk({pos.x, 0, pos.z});
  const SurfaceColumn old = outsideOf(before, local.x, local.z);
  const SurfaceColumn now = outsideOf(after, local.x, local.z);
  const bool looksSame = outlineOf(old) == outlineOf(now) && crestOf(old) == crestOf(now);
  if (looksSame && !columns.contains(pos)) return false;
  columns.try_emplace(pos, Column{outlineOf(old), {}}).first->second.now = now;
  return true;
}

void overlayEdits(std::span<const std::shared_ptr<const EditSummary>> summaries,
                  SurfaceTile& tile) {
  const Grid& grid = tile.grid;
  std::map<int, Tally> tallies;
  for (const auto& summary : summaries) {
    for (const auto& [pos, column] : summary->columns) {
      const int i = floorDiv(pos.x - grid.origin.x + grid.stride / 2, grid.stride);
      const int k = floorDiv(pos.z - grid.origin.z + grid.stride / 2, grid.stride);
      if (i >= 0 && i < grid.width && k >= 0 && k < grid.depth)
        tallies[grid.index(i, k)].add(column);
    }
  }
  // A wall half way across a cell claims it; a single pole does not grow into a tower.
  for (const auto& [index, tally] : tallies)
    if (tally.count >= grid.stride / 2) overlay(*tally.boldest, tile.columns[index]);
}

}  // namespace farfell
