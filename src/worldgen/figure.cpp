#include "worldgen/figure.h"

namespace farfell {
namespace {

bool isLeafy(Block block) { return formOf(block) == Form::Leaves; }

bool replaces(Block block, Block old) {
  return old == Block::Air || (!isLeafy(block) && !isOpaque(old));
}

}  // namespace

void Figure::forEachSample(const Grid& grid, int margin, auto&& visit) const {
  const int reach = model->reach() + margin;
  const auto first = [&](int from) { return std::max(-floorDiv(reach - from, grid.stride), 0); };
  const auto last = [&](int from, int count) {
    return std::min(floorDiv(from + reach, grid.stride), count - 1);
  };
  const int x = foot.x - grid.origin.x, z = foot.z - grid.origin.z;
  const int west = first(x), east = last(x, grid.width), south = last(z, grid.depth);
  for (int k = first(z); k <= south; ++k)
    for (int i = west; i <= east; ++i) visit(i, k);
}

void Figure::stamp(ChunkCanvas& canvas) const {
  const Grid grid{canvas.pos().corner(), 1, kChunkWidth, kChunkWidth};
  forEachSample(grid, 0, [&](int x, int z) {
    const ColumnPos own = local(grid.at(x, z));
    for (const Model::Run& run : model->runs(own.x, own.z))
      for (int y = foot.y + run.bottom; y < foot.y + run.top; ++y)
        if (Block& block = canvas.at(x, y, z); replaces(run.block, block)) block = run.block;
  });
}

void Figure::show(Model::Run outline, SurfaceColumn& column) const {
  const int floor = std::max<int>(static_cast<int>(column.ground), column.fluidTop);
  const int top = foot.y + outline.top;
  if (outline.block == Block::Air || top <= floor) return;
  const int bottom = std::max(foot.y + outline.bottom, floor);
  if (column.cover == Block::Air || bottom < column.coverBottom)
    column.coverBottom = static_cast<std::int16_t>(bottom);
  if (top < column.coverTop) return;
  if (top > column.coverTop || replaces(outline.block, column.cover)) column.cover = outline.block;
  column.coverTop = static_cast<std::int16_t>(top);
}

void Figure::cover(const Grid& grid, std::span<SurfaceColumn> columns) const {
  forEachSample(grid, 0, [&](int i, int k) {
    const ColumnPos own = local(grid.at(i, k));
    show(model->outline(own.x, own.z), columns[grid.index(i, k)]);
  });
}

void Figure::forEachColumnOfCell(const Grid& grid, int i, int k, auto&& visit) const {
  const ColumnPos centre = grid.at(i, k);
  const int half = grid.stride / 2;
  const Grid cell{{centre.x - half, centre.z - half}, 1, grid.stride, grid.stride};
  forEachSample(cell, 0, [&](int x, int z) { visit(local(cell.at(x, z))); });
}

void Figure::coverBroadly(const Grid& grid, std::span<SurfaceColumn> columns) const {
  forEachSample(grid, grid.stride / 2, [&](int i, int k) {
    Model::Run tallest{.top = -Sculpture::kFooting};
    Model::Run longest{};
    int filled = 0;
    bool holdsMiddle = false;
    forEachColumnOfCell(grid, i, k, [&](ColumnPos own) {
      const Model::Run outline = model->outline(own.x, own.z);
      holdsMiddle |= own == ColumnPos{};
      if (outline.block == Block::Air) return;
      ++filled;
      if (outline.top > tallest.top) tallest = outline;
      for (const Model::Run& run : model->runs(own.x, own.z))
        if (run.top - run.bottom > longest.top - longest.bottom) longest = run;
    });
    // From afar a building is its walls, not its roof.
    if (grid.stride > 1 && formOf(tallest.block) == Form::Cube &&
        formOf(longest.block) == Form::Cube)
      tallest.block = longest.block;
    if (holdsMiddle || filled * 4 >= grid.stride * grid.stride)
      show(tallest, columns[grid.index(i, k)]);
  });
}

void Figure::showTrunk(const Grid& grid, std::span<SurfaceColumn> columns) const {
  forEachSample(grid, grid.stride / 2, [&](int i, int k) {
    forEachColumnOfCell(grid, i, k, [&](ColumnPos own) {
      const std::span<const Model::Run> runs = model->runs(own.x, own.z);
      if (!runs.empty() && runs[0].bottom <= 0 && runs[0].top > model->height() / 5)
        columns[grid.index(i, k)].stem = runs[0].block;
    });
  });
}

}  // namespace farfell
