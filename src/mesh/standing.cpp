#include "mesh/standing.h"

namespace farfell {
namespace {

constexpr int kMostCells = 64;
/// A canopy is closed where it covers this share of a square of kGrove² cells of two blocks. Wider
/// cells are further off, and their trees must be sparser to be worth drawing.
constexpr double kClosedCanopy = 0.35;
constexpr int kGrove = 16;

bool isCrown(const SurfaceColumn& column) { return formOf(column.cover) == Form::Leaves; }

/// By grove, whether its trees stand apart.
std::vector<bool> openGroves(const SurfaceTile& tile) {
  const int groves = tile.cells() / kGrove;
  std::vector<bool> open(groves * groves);
  // Only tiles of many cells are seen from near, and only small cells resolve single trees.
  if (tile.cells() <= kMostCells || tile.grid.stride > 4) return open;
  std::vector<int> crowns(open.size());
  for (int k = 0; k < tile.cells(); ++k)
    for (int i = 0; i < tile.cells(); ++i)
      crowns[k / kGrove * groves + i / kGrove] += isCrown(tile.at(i, k)) ? 1 : 0;
  for (std::size_t n = 0; n < open.size(); ++n)
    open[n] =
        crowns[n] < kClosedCanopy * kGrove * kGrove * 4 / (tile.grid.stride * tile.grid.stride);
  return open;
}

}  // namespace

SurfaceTile liftStanding(SurfaceTile& tile) {
  const std::vector<bool> open = openGroves(tile);
  const auto inOpenGrove = [&](int i, int k) {
    const auto grove = [&](int cell) { return std::clamp(cell, 0, tile.cells() - 1) / kGrove; };
    return open[grove(k) * (tile.cells() / kGrove) + grove(i)];
  };

  SurfaceTile standing{tile.corner(), tile.span(),
                       tile.grid.stride == 2 ? tile.cells() / 2 : tile.cells()};
  const int shrink = tile.cells() / standing.cells();
  constexpr int kBorder = SurfaceTile::kBorder;
  for (int k = -kBorder; k < tile.cells() + kBorder; ++k) {
    for (int i = -kBorder; i < tile.cells() + kBorder; ++i) {
      SurfaceColumn& column = tile.at(i, k);
      SurfaceColumn& lifted = standing.at(floorDiv(i, shrink), floorDiv(k, shrink));
      if (lifted.cover == Block::Air) lifted.tints = column.tints;
      if (column.cover == Block::Air || (isCrown(column) && !inOpenGrove(i, k))) continue;

      // Any part of a structure claims the wider cell, but crowns must not swell.
      const bool claims = isCrown(column) ? column.stem != Block::Air || (i | k) % shrink == 0
                                          : column.coverTop > lifted.coverTop;
      if (claims && lifted.stem == Block::Air) lifted = column;
      column.cover = Block::Air;
    }
  }
  return standing;
}

}  // namespace farfell
