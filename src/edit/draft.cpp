#include "edit/draft.h"

#include <bit>
#include <mutex>

#include "core/parallel.h"
#include "save/world_file.h"
#include "voxel/neighbourhood.h"

namespace farfell {
namespace {

using SectionBlocks = std::span<Block, kSectionVolume>;

/// Visits the rows of one section that lie in a box, which must not reach past the chunk.
void forEachRow(const BlockBox& box, int section, SectionBlocks blocks, auto&& visit) {
  const int base = section * kSectionHeight;
  for (int y = std::max(box.min.y, base); y <= std::min(box.max.y, base + kSectionHeight - 1);
       ++y) {
    for (int z = box.min.z; z <= box.max.z; ++z) {
      const BlockPos start{box.min.x, y, z};
      const BlockPos cell = withinChunk(start);
      visit(start, blocks.subspan(cellIndex(cell.x, y - base, cell.z), box.size().x));
    }
  }
}

/// One chunk under a stroke.
struct Painted {
  Terrain::Revision revision;
  std::map<int, SectionBits> changed{};  ///< By section.

  bool changes(const BlockPos& pos) const {
    const BlockPos cell = withinChunk(pos);
    const auto section = changed.find(pos.y / kSectionHeight);
    return section != changed.end() &&
           (section->second[rowIndex(pos.y % kSectionHeight, cell.z)] >> cell.x & 1) != 0;
  }
};

Painted paint(const Edits& land, ChunkPos pos, const Stroke& stroke) {
  const ChunkVersion before = land.read(pos);
  Painted painted{{pos, before, before, {}}};
  const BlockBox part = stroke.box.within(boxOf(pos)).within(kWholeWorld);
  if (part.empty()) return painted;

  Chunk after = *before.chunk;
  std::array<RowBits, kChunkWidth> columns{};
  for (int section = part.min.y / kSectionHeight; section <= part.max.y / kSectionHeight;
       ++section) {
    const SectionBits changed = after.rewrite(
        section, [&](SectionBlocks blocks) { forEachRow(part, section, blocks, stroke.paint); });
    if (changed == SectionBits{}) continue;
    painted.changed[section] = changed;
    for (int r = 0; r < kSectionRows; ++r) columns[r % kChunkWidth] |= changed[r];
  }
  if (painted.changed.empty()) return painted;
  painted.revision = revisionOf(pos, before, std::move(after), columns);
  painted.revision.change.box = part;
  return painted;
}

/// Finds, a row of bits at a time, the cells at and beside the changes that might not stay as they
/// are. The rules of flow and of holding have the last word.
void findDisturbed(const Painted& painted, const Neighbourhood& blocks, Draft& draft) {
  const WideBits fluid = blocks.where(isFluid);
  const WideBits water = blocks.where(isWater);
  const WideBits held = blocks.where(needsHolding);
  const WideBits firm = blocks.where(
      [](Block block) { return isSolid(block) || (isFluid(block) && poseOf(block).level == 0); });
  const auto changed = [&](int y, int z) -> WideRow {
    const auto section = painted.changed.find(floorDiv(y, kSectionHeight));
    if (z < 0 || z >= kChunkWidth || section == painted.changed.end()) return 0;
    return WideRow{section->second[rowIndex(y % kSectionHeight, z)]} << kMargin;
  };
  const auto level = [](auto&& row, int y, int z) {
    const WideRow own = row(y, z);
    return own | own << 1 | own >> 1 | row(y, z - 1) | row(y, z + 1);
  };
  const auto near = [&](auto&& row, int y, int z) {
    return level(row, y, z) | row(y - 1, z) | row(y + 1, z);
  };
  const auto fluidAt = [&](int y, int z) { return fluid.row(y, z); };
  const auto waterAt = [&](int y, int z) { return water.row(y, z); };

  const BlockPos origin = painted.revision.pos.origin();
  const BlockBox box = painted.revision.change.box.grown(1).within(kWholeWorld).moved(-origin);
  for (int y = box.min.y; y <= box.max.y; ++y) {
    if (!fluid.anyNear(y) && !fluid.anyNear(y + 1) && !held.anyNear(y)) continue;
    for (int z = box.min.z; z <= box.max.z; ++z) {
      const WideRow wetted = ~firm.row(y, z) & (level(fluidAt, y, z) | fluidAt(y + 1, z));
      const WideRow quenched = fluidAt(y, z) & ~waterAt(y, z) & near(waterAt, y, z);
      if ((wetted | quenched | held.row(y, z)) == 0) continue;
      const auto list = [&](WideRow bits, auto&& add) {
        for (bits &= near(changed, y, z) | level(changed, y - 1, z); bits != 0; bits &= bits - 1)
          add(origin + BlockPos{std::countr_zero(bits) - kMargin, y, z});
      };
      list(wetted | quenched, [&](const BlockPos& pos) { draft.stirred.stir(pos); });
      list(held.row(y, z), [&](const BlockPos& pos) { draft.loosened.push_back(pos); });
    }
  }
}

/// Clears what has lost its hold in the revised chunk, and leaves listed only what has in others.
Terrain::Revision withoutFallen(Terrain::Revision revision, const Neighbourhood& blocks,
                                std::vector<BlockPos>& loosened) {
  if (loosened.empty()) return revision;
  const BlockPos origin = revision.pos.origin();
  Chunk after = *revision.after.chunk;
  const BlockSource world = [&](const BlockPos& pos) {
    return ChunkPos::of(pos) == revision.pos ? after.at(pos - origin) : blocks.at(pos - origin);
  };
  std::array<RowBits, kChunkWidth> columns{};
  BlockBox box = revision.change.box;
  for (std::vector<BlockPos> suspects = std::exchange(loosened, {}); !suspects.empty();) {
    ChangeSet fallen;
    for (const BlockPos& pos : std::exchange(suspects, {})) {
      if (!needsHolding(world(pos)) || isHeld(world(pos), around(world, pos))) continue;
      if (ChunkPos::of(pos) != revision.pos) {
        loosened.push_back(pos);
        continue;
      }
      fallen.push_back({pos - origin, Block::Air});
      columns[pos.z - origin.z] |= RowBits{1} << (pos.x - origin.x);
      box = box.with({pos, pos});
      for (const Face face : kFaces) suspects.push_back(pos + normalOf(face));
    }
    after.place(fallen);
  }
  if (columns == decltype(columns){}) return revision;
  Terrain::Revision cleared = revisionOf(revision.pos, revision.after, std::move(after), columns);
  revision.after = std::move(cleared.after);
  revision.change = {box, revision.change.showsFromAfar || cleared.change.showsFromAfar};
  return revision;
}

/// Compresses the new chunk, and keeps it unpacked only if the player is near it.
Terrain::Revision sealed(Terrain::Revision revision, const Edits& land) {
  revision.before = revision.before.compact();
  revision.after.record = std::make_shared<const ChunkRecord>(revision.after.encoded(revision.pos));
  const auto held = land.versionOf(revision.pos);
  if (!held || !held->chunk) revision.after = revision.after.compact();
  return revision;
}

void append(auto& all, auto& more) { std::ranges::move(more, std::back_inserter(all)); }

Draft draftOver(std::span<const ChunkPos> chunks, Effort effort, auto&& revise) {
  Draft draft{std::vector<Terrain::Revision>(chunks.size())};
  effort.progress.expect(std::ssize(chunks));
  forEachInParallel(chunks.size(), effort.threads, [&](std::size_t n) {
    draft.revisions[n] = revise(chunks[n]);
    effort.progress.advance();
  });
  return draft;
}

void forEachChunk(const Edits& land, const BlockBox& box, Effort effort, auto&& visit) {
  const std::vector<ChunkPos> chunks = chunksUnder(box);
  effort.progress.expect(std::ssize(chunks));
  forEachInParallel(chunks.size(), effort.threads, [&](std::size_t n) {
    visit(*land.read(chunks[n]).chunk, box.within(boxOf(chunks[n])));
    effort.progress.advance();
  });
}

}  // namespace

Draft draftOf(const Edits& land, const Stroke& stroke, Effort effort) {
  const BlockBox box = stroke.box.within(kWholeWorld);
  if (box.empty()) return {};
  const ChunkPos first = ChunkPos::of(box.min).offset(-1, -1);
  const ChunkPos last = ChunkPos::of(box.max).offset(1, 1);
  const int width = last.x - first.x + 1;
  effort.progress.expect(std::int64_t{width} * (last.z - first.z + 1));

  // Three rows of chunks are unpacked at a time: the middle one is finished once both are painted.
  Draft draft;
  std::mutex drafting;
  std::deque<std::vector<Painted>> rows;
  for (int z = first.z; z <= last.z; ++z) {
    std::vector<Painted>& row = rows.emplace_back(width);
    forEachInParallel(width, effort.threads, [&](std::size_t n) {
      const ChunkPos pos{first.x + static_cast<int>(n), z};
      if (stroke.box.within(boxOf(pos)).empty()) {  // Only looked at, so damage there is no bar.
        row[n].revision.after = land.land->fetch(pos, land.versionOf(pos));
      } else {
        row[n] = paint(land, pos, stroke);
      }
      effort.progress.advance();
    });
    if (rows.size() < 3) continue;
    const auto paintedAt = [&](ChunkPos pos) -> const Painted& {
      return rows[pos.z - z + 2][pos.x - first.x];
    };
    const auto chunkAt = [&](ChunkPos pos) { return paintedAt(pos).revision.after.chunk; };
    forEachInParallel(width, effort.threads, [&](std::size_t n) {
      const Painted& painted = rows[1][n];
      if (painted.changed.empty()) return;
      const Neighbourhood blocks{painted.revision.pos, chunkAt};
      Draft part;
      findDisturbed(painted, blocks, part);
      // What the stroke itself puts down stays, so that a model arrives whole.
      std::erase_if(part.loosened,
                    [&](const BlockPos& pos) { return paintedAt(ChunkPos::of(pos)).changes(pos); });
      part.revisions = {sealed(withoutFallen(painted.revision, blocks, part.loosened), land)};
      // Another chunk sees to whatever stands on its own changes.
      std::erase_if(part.loosened, [&](const BlockPos& pos) {
        return pos.y > 0 && paintedAt(ChunkPos::of(pos)).changes(pos + normalOf(Face::Down));
      });
      for (const auto& [section, bits] : painted.changed)
        for (const RowBits changed : bits) part.blocks += std::popcount(changed);
      const std::scoped_lock lock{drafting};
      append(draft.revisions, part.revisions);
      draft.stirred.stir(part.stirred);
      append(draft.loosened, part.loosened);
      draft.blocks += part.blocks;
    });
    rows.pop_front();
  }
  return draft;
}

Draft draftOf(const Edits& land, const LandPatch& patch, Effort effort) {
  std::vector<LandPatch> patches = land.land->patches();
  patches.push_back(patch);
  const Land patched = land.land->with(std::move(patches));
  std::vector<ChunkPos> edited;
  for (const auto& [pos, version] : land.chunks)
    if (!(version && version->isNatural()) && !boxOf(pos).within(patch.reach()).empty())
      edited.push_back(pos);

  return draftOver(edited, effort, [&](ChunkPos pos) -> Terrain::Revision {
    const ChunkVersion before = land.read(pos);
    const Chunk was = land.land->generator().chunk(pos);
    ChangeSet built;
    for (int n = 0; n < kChunkWidth * kChunkWidth; ++n) {
      const BlockPos foot{n % kChunkWidth, 0, n / kChunkWidth};
      const BlockBox column{foot, {foot.x, kWorldHeight - 1, foot.z}};
      if (!column.moved(pos.origin()).within(patch.box()).empty()) continue;
      bool differs = false;
      column.forEach(
          [&](const BlockPos& cell) { differs |= before.chunk->at(cell) != was.at(cell); });
      if (differs)
        column.forEach([&](const BlockPos& cell) {
          built.push_back({cell, before.chunk->at(cell)});
        });
    }
    if (built.empty()) return {pos, before.compact(), {}, {boxOf(pos)}};
    const ChunkVersion natural = patched.fetch(pos, ChunkVersion{});
    Chunk after = *natural.chunk;
    after.place(built);
    std::array<RowBits, kChunkWidth> everywhere{};
    everywhere.fill(~RowBits{0});
    Terrain::Revision revision = revisionOf(pos, natural, std::move(after), everywhere);
    revision.before = before;
    return sealed(std::move(revision), land);
  });
}

Draft draftOf(const Edits& land, const History::Step& step, Effort effort) {
  std::vector<ChunkPos> chunks;
  for (const auto& [pos, version] : step.chunks) chunks.push_back(pos);
  const std::shared_ptr<WorldFile>& file = land.land->file();
  const auto versionIn = [](ChunkRecord record) {
    if (record.natural) return ChunkVersion{};
    return ChunkVersion{.record = std::make_shared<const ChunkRecord>(std::move(record))};
  };
  return draftOver(chunks, effort, [&](ChunkPos pos) -> Terrain::Revision {
    const std::optional<ChunkVersion> now = land.versionOf(pos);
    const std::optional<ChunkVersion>& kept = step.chunks.at(pos);
    ChunkVersion after = kept ? *kept : versionIn(file->chunkOf(step.id, pos));
    if (!after.isNatural()) after = Edits{land.land, {{pos, after}}}.read(pos);
    if (!now || !now->chunk) after = after.compact();
    return {pos, now ? *now : versionIn(file->chunk(pos)), after, {boxOf(pos)}};
  });
}

Volume copyOf(const Edits& land, const BlockBox& box, Effort effort) {
  Volume volume{box.size(), Block::Air};
  forEachChunk(land, box, effort, [&](const Chunk& chunk, const BlockBox& part) {
    std::array<Block, kSectionVolume> blocks;
    const int top = std::min(part.max.y, chunk.height() - 1);
    for (int section = part.min.y / kSectionHeight; section * kSectionHeight <= top; ++section) {
      chunk.sections()[section].unpack(blocks);
      forEachRow(part, section, blocks, [&](const BlockPos& start, std::span<Block> row) {
        std::ranges::copy(row, &volume[start - box.min]);
      });
    }
  });
  return volume;
}

std::vector<std::int16_t> topsOf(const Edits& land, const BlockBox& box, Effort effort) {
  std::vector<std::int16_t> tops(static_cast<std::size_t>(box.size().x) * box.size().z);
  forEachChunk(land, box, effort, [&](const Chunk& chunk, const BlockBox& part) {
    for (int z = part.min.z; z <= part.max.z; ++z) {
      for (int x = part.min.x; x <= part.max.x; ++x) {
        BlockPos cell = withinChunk({x, std::min(chunk.height(), part.max.y), z});
        while (cell.y >= part.min.y && !isSolid(chunk.at(cell))) --cell.y;
        tops[static_cast<std::size_t>(z - box.min.z) * box.size().x + x - box.min.x] =
            static_cast<std::int16_t>(cell.y >= part.min.y ? cell.y : -1);
      }
    }
  });
  return tops;
}

}  // namespace farfell
