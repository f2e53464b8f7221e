#include "terrain/edit_summary.h"

#include "save/blob.h"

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
  const auto isOpen = [](Block kind) { return !isSolid(kind) && !isFluid(kind); };

  SurfaceColumn column;
  int y = below(chunk.height(), isOpen);
  int under = y;
  while (under > 0 && y - under <= kThickestCover && isSolid(block(under - 1))) --under;
  if (under > 0 && under < y && y - under <= kThickestCover) {
    column.cover = block(y - 1);
    column.coverBottom = static_cast<std::int16_t>(under);
    column.coverTop = static_cast<std::int16_t>(y);
    y = below(under, isOpen);
  }
  if (isFluid(block(y - 1))) {
    column.fluid = kindOf(block(y - 1));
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

int boldnessOf(const EditSummary::Column& column) {
  // A wall stands for a building better than its roof does, even if the roof is a little higher.
  return std::abs(outlineOf(column.now) - column.naturalTop) +
         (column.now.cover == Block::Air ? kThickestCover : 0);
}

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
        std::max(std::min<int>(static_cast<int>(natural.ground), edit.naturalTop) - 4, 0));
    cell.coverTop = static_cast<std::int16_t>(edit.now.ground);
  }
}

/// What is stored of a column after its place, in order.
void forEachField(auto& column, auto&& visit) {
  auto& now = column.now;
  std::apply([&](auto&... fields) { (visit(fields), ...); },
             std::tie(column.count, column.naturalTop, now.ground, now.top, now.cliff, now.fluid,
                      now.fluidTop, now.cover, now.coverBottom, now.coverTop));
}

Bytes blobOf(ChunkPos pos, const EditSummary& summary) {
  BlobWriter blob{pos};
  for (const EditSummary::Column& column : summary.columns) {
    blob.put(static_cast<std::uint8_t>(column.pos.x - pos.corner().x));
    blob.put(static_cast<std::uint8_t>(column.pos.z - pos.corner().z));
    forEachField(column, [&](auto field) { blob.put(field); });
  }
  return blob.sealed();
}

}  // namespace

EditSummary EditSummary::between(ChunkPos pos, const Chunk& natural, const Chunk& edited) {
  EditSummary summary;
  for (int x = 0; x < kChunkWidth; ++x)
    for (int z = 0; z < kChunkWidth; ++z)
      summary.record({pos.corner().x + x, pos.corner().z + z}, natural, edited);
  return summary;
}

EditSummary EditSummary::decode(ChunkPos pos, const Bytes& sealed) {
  EditSummary summary;
  for (BlobReader blob{pos, sealed}; !blob.atEnd();) {
    Column column{
        {pos.corner().x + blob.next<std::uint8_t>(), pos.corner().z + blob.next<std::uint8_t>()}};
    requireSound(ChunkPos::of(column.pos) == pos);
    forEachField(column, [&]<typename Field>(Field& field) {
      blob.get(field);
      if constexpr (std::is_signed_v<Field>) requireSound(field >= 0 && field < kWorldHeight + 1);
    });
    summary.columns.push_back(column);
  }
  return summary;
}

bool EditSummary::record(ColumnPos pos, const Chunk& before, const Chunk& after) {
  const BlockPos local = withinChunk({pos.x, 0, pos.z});
  const SurfaceColumn old = outsideOf(before, local.x, local.z);
  const SurfaceColumn now = outsideOf(after, local.x, local.z);
  auto column = std::ranges::lower_bound(columns, pos, {}, &Column::pos);
  if (column == columns.end() || column->pos != pos) {
    if (outlineOf(old) == outlineOf(now) && crestOf(old) == crestOf(now)) return false;
    column = columns.insert(column, {pos, 1, static_cast<std::int16_t>(outlineOf(old))});
  }
  column->now = now;
  return true;
}

EditSummary EditSummary::coarsened() const {
  constexpr int kSide = kChunkWidth / kCoarseWidth;
  std::array<EditOverlay::Tally, kSide * kSide> squares{};
  for (const Column& column : columns) {
    const BlockPos square = withinChunk({column.pos.x, 0, column.pos.z}) / kCoarseWidth;
    squares[square.z * kSide + square.x].add(column);
  }
  EditSummary coarse;
  for (const auto& [count, boldest] : squares)
    if (count > 0) coarse.columns.emplace_back(boldest).count = static_cast<std::uint8_t>(count);
  return coarse;
}

SummaryRecord EditSummary::encode(ChunkPos pos) const {
  return {blobOf(pos, coarsened()), blobOf(pos, *this)};
}

void EditOverlay::Tally::add(const EditSummary::Column& column) {
  if (count == 0 ||
      std::pair{boldnessOf(column), column.pos} > std::pair{boldnessOf(boldest), boldest.pos})
    boldest = column;
  count += column.count;
}

void EditOverlay::add(const EditSummary& summary) {
  for (const EditSummary::Column& column : summary.columns) {
    const int i = floorDiv(column.pos.x - grid_.origin.x + grid_.stride / 2, grid_.stride);
    const int k = floorDiv(column.pos.z - grid_.origin.z + grid_.stride / 2, grid_.stride);
    if (i >= 0 && i < grid_.width && k >= 0 && k < grid_.depth)
      tallies_[grid_.index(i, k)].add(column);
  }
}

void EditOverlay::layOver(std::span<SurfaceColumn> columns) const {
  // A wall half way across a cell claims it; a single pole does not grow into a tower.
  const int enough = std::max(grid_.stride / 2, 1);
  for (std::size_t n = 0; n < tallies_.size(); ++n)
    if (tallies_[n].count >= enough) overlay(tallies_[n].boldest, columns[n]);
}

}  // namespace farfell
