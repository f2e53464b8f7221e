#include "edit/flow.h"

#include <bit>

#include "core/error.h"

namespace farfell {
namespace {

/// Lava moves in one round of this many.
constexpr int kLavaRounds = 3;

bool isSource(Block block) { return isFluid(block) && poseOf(block).level == 0; }
Block atLevel(Block fluid, int level) {
  return posed(fluid, {.level = static_cast<std::uint8_t>(level)});
}

/// The level that a cell gives to those beside it, which is past the thinnest if it gives none.
int levelBeside(const BlockSource& world, const BlockPos& pos, Block fluid) {
  const Block block = world(pos);
  if (kindOf(block) != fluid) return Pose::kFalling;
  const Block below = world(pos + normalOf(Face::Down));
  const bool rests = pos.y == 0 || isSolid(below) || formOf(below) == Form::Fixture;
  if (!isSource(block) && !rests) return Pose::kFalling;
  return poseOf(block).level % Pose::kFalling + (fluid == Block::Lava ? 2 : 1);
}

/// What one fluid alone would make of an open cell.
Block reachedBy(const BlockSource& world, const BlockPos& pos, Block fluid) {
  int level = Pose::kFalling;
  int sources = 0;
  for (const Face side : kSides) {
    level = std::min(level, levelBeside(world, pos + normalOf(side), fluid));
    sources += world(pos + normalOf(side)) == fluid ? 1 : 0;
  }
  const Block below = world(pos + normalOf(Face::Down));
  if (fluid == Block::Water && sources >= 2 && (isSolid(below) || below == fluid)) return fluid;
  if (kindOf(world(pos + normalOf(Face::Up))) == fluid) return atLevel(fluid, Pose::kFalling);
  return level <= Pose::kThinnest ? atLevel(fluid, level) : Block::Air;
}

}  // namespace

Block afterFlow(const BlockSource& world, const BlockPos& pos) {
  const Block block = world(pos);
  if (formOf(block) == Form::Lava &&
      std::ranges::any_of(kFaces, [&](Face face) { return isWater(world(pos + normalOf(face))); }))
    return Block::Stone;
  if (isSolid(block) || isSource(block) || formOf(block) == Form::Fixture) return block;

  const Block water = reachedBy(world, pos, Block::Water);
  const Block lava = reachedBy(world, pos, Block::Lava);
  if (water == Block::Air && lava == Block::Air) return isFluid(block) ? Block::Air : block;
  if (lava == Block::Air || isWater(block)) return water;
  return water == Block::Air ? lava : Block::Stone;
}

void Flow::stir(const BlockPos& pos) {
  if (!isInWorld(pos)) return;
  const BlockPos cell = withinChunk(pos);
  cells_[{ChunkPos::of(pos), pos.y / kSectionHeight}][rowIndex(pos.y % kSectionHeight, cell.z)] |=
      RowBits{1} << cell.x;
}

void Flow::stir(const Flow& more) {
  const auto added = static_cast<std::size_t>(std::ranges::count_if(
      more.cells_, [&](const auto& entry) { return !cells_.contains(entry.first); }));
  if (added > 0 && cells_.size() + added > kMostPending)
    throw Failure{
        "that would set too much water or lava moving at once; do it in parts, and stay near each "
        "until it settles"};
  for (const auto& [section, bits] : more.cells_) {
    SectionBits& own = cells_[section];
    std::ranges::transform(own, bits, own.begin(), std::bit_or{});
  }
}

bool Flow::isDue(const Terrain& terrain) const {
  return std::ranges::any_of(cells_,
                             [&](const auto& entry) { return !!terrain.find(entry.first.chunk); });
}

ChangeSet Flow::round(Terrain& terrain) {
  std::vector<BlockPos> taken;
  auto entry = cells_.lower_bound(next_);
  int sections = 0;
  for (std::size_t left = cells_.size(); left > 0 && sections < kMostSections; --left) {
    if (entry == cells_.end()) entry = cells_.begin();
    auto& [section, bits] = *entry;
    if (!terrain.find(section.chunk)) {
      ++entry;
      continue;
    }
    ++sections;
    for (int r = 0; r < kSectionRows && std::ssize(taken) + kChunkWidth <= kMostCells; ++r)
      for (; bits[r] != 0; bits[r] &= bits[r] - 1)
        taken.push_back(section.chunk.origin() +
                        BlockPos{std::countr_zero(bits[r]),
                                 section.y * kSectionHeight + r / kChunkWidth, r % kChunkWidth});
    if (bits != SectionBits{}) break;
    entry = cells_.erase(entry);
  }
  next_ = entry == cells_.end() ? SectionPos{} : entry->first;

  const bool lavaMoves = ++rounds_ % kLavaRounds == 0;
  const BlockSource world = [&](const BlockPos& pos) { return terrain.at(pos); };
  ChangeSet changes;
  for (const BlockPos& pos : taken) {
    const Block before = world(pos);
    const Block after = afterFlow(world, pos);
    if (after == before || terrain.damage().contains(ChunkPos::of(pos))) continue;
    const bool slow = formOf(after == Block::Air ? before : after) == Form::Lava;
    slow && !lavaMoves ? stir(pos) : changes.push_back({pos, after});
  }
  return changes;
}

}  // namespace farfell
