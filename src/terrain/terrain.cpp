#include "terrain/terrain.h"

#include <bitset>

#include "save/world_file.h"

namespace farfell {

Terrain::Terrain(Seed seed, const std::shared_ptr<WorldFile>& file) : land_(seed, file) {
  if (!file) return;
  for (const ChunkPos pos : file->chunks())
    edited_.emplace_hint(edited_.end(), pos, Edition::Opened);
}

std::shared_ptr<const Chunk> Terrain::find(ChunkPos pos) const {
  const auto found = chunks_.find(pos.key());
  return found == chunks_.end() ? nullptr : found->second.chunk;
}

std::shared_ptr<const Chunk> Terrain::load(ChunkPos pos) {
  if (!chunks_.contains(pos.key())) adopt(fetchJob(pos)());
  return find(pos);
}

std::function<Terrain::Arrival()> Terrain::fetchJob(ChunkPos pos) const {
  return [&land = land_, pos, edition = editionOf(pos)]() -> Arrival {
    if (edition == Edition::Generated) return {pos, edition, {land.generator().chunk(pos)}};
    return {pos, edition, land.fetchSaved(pos)};
  };
}

void Terrain::adopt(Arrival arrival) {
  const ChunkPos pos = arrival.pos;
  if (chunks_.contains(pos.key()) || arrival.edition != editionOf(pos)) return;
  auto [chunk, summary, damage] = std::move(arrival.fetched);
  if (damage) damage_[pos] = *damage;
  freeableBytes_ += chunk.bytes();
  chunks_.emplace(pos.key(), Entry{pos, std::make_shared<const Chunk>(std::move(chunk)), summary});
}

void Terrain::keepOnly(const std::function<bool(ChunkPos)>& wanted) {
  std::erase_if(chunks_, [&](const auto& keyed) {
    const Entry& entry = keyed.second;
    if (wanted(entry.pos) || unsaved_.contains(entry.pos)) return false;
    freeableBytes_ -= entry.chunk->bytes();
    damage_.erase(entry.pos);
    return true;
  });
}

Block Terrain::at(const BlockPos& pos) { return load(ChunkPos::of(pos))->at(withinChunk(pos)); }

Block Terrain::peek(const BlockPos& pos) const {
  const auto chunk = find(ChunkPos::of(pos));
  return chunk ? chunk->at(withinChunk(pos)) : Block::Air;
}

bool Terrain::apply(const ChangeSet& changes) {
  std::map<ChunkPos, std::vector<Placement>> byChunk;
  for (const auto& [pos, block] : changes)
    if (isInWorld(pos)) byChunk[ChunkPos::of(pos)].push_back({withinChunk(pos), block});
  for (const auto& [pos, placements] : byChunk) {
    load(pos);
    if (damage_.contains(pos)) return false;
  }
  for (const auto& [pos, placements] : byChunk) applyWithin(pos, placements);
  return true;
}

void Terrain::applyWithin(ChunkPos pos, std::span<const Placement> placements) {
  Entry& entry = beginEdit(pos);
  const auto after = std::make_shared<Chunk>(*entry.chunk);
  after->place(placements);

  const auto revised = std::make_shared<EditSummary>(*entry.summary);
  const BlockPos first = pos.origin() + placements.front().pos;
  Change change{{first, first}};
  std::bitset<kChunkWidth * kChunkWidth> seen;
  for (const Placement& placement : placements) {
    const BlockPos block = pos.origin() + placement.pos;
    change.box = {glm::min(change.box.min, block), glm::max(change.box.max, block)};
    auto columnSeen = seen[cellIndex(placement.pos.x, 0, placement.pos.z)];
    if (columnSeen) continue;
    columnSeen = true;
    change.showsFromAfar |= revised->record({block.x, block.z}, *entry.chunk, *after);
  }
  entry.chunk = after;
  entry.summary = revised;
  changes_.push_back(change);
}

/// Gives a chunk that is in memory its next edition, and holds it there until that is saved.
Terrain::Entry& Terrain::beginEdit(ChunkPos pos) {
  Entry& entry = chunks_.at(pos.key());
  if (!entry.summary) entry.summary = std::make_shared<const EditSummary>();
  if (unsaved_.insert(pos).second) freeableBytes_ -= entry.chunk->bytes();
  Edition& edition = edited_[pos];
  edition = Edition{static_cast<std::uint64_t>(edition) + 1};
  return entry;
}

Terrain::Edition Terrain::editionOf(ChunkPos pos) const {
  const auto found = edited_.find(pos);
  return found == edited_.end() ? Edition::Generated : found->second;
}

Edits Terrain::editsWithin(ChunkPos low, ChunkPos high) const {
  Edits edits{&land_};
  for (auto edit = edited_.lower_bound(low); edit != edited_.end() && edit->first <= high; ++edit) {
    const ChunkPos pos = edit->first;
    if (pos.z < low.z || pos.z > high.z) continue;
    const auto loaded = chunks_.find(pos.key());
    if (loaded != chunks_.end() && loaded->second.summary) {
      edits.held.push_back(loaded->second.summary);
    } else {
      edits.stored.push_back(pos);
    }
  }
  return edits;
}

Edits Terrain::editsAround(const Grid& grid) const {
  return editsWithin(ChunkPos::of(grid.at(-3, -3)),
                     ChunkPos::of(grid.at(grid.width + 2, grid.depth + 2)));
}

std::vector<Terrain::Unsaved> Terrain::unsaved() const {
  std::vector<Unsaved> found;
  for (const ChunkPos pos : unsaved_) {
    const Entry& entry = chunks_.at(pos.key());
    found.push_back({pos, editionOf(pos), entry.chunk, entry.summary, entry.replacesDamage});
  }
  return found;
}

void Terrain::markSaved(std::span<const Unsaved> saved) {
  for (const Unsaved& one : saved) {
    if (one.replacesDamage) chunks_.at(one.pos.key()).replacesDamage = false;
    if (one.edition == editionOf(one.pos) && unsaved_.erase(one.pos) > 0)
      freeableBytes_ += one.chunk->bytes();
  }
}

void Terrain::abandonDamaged() {
  for (const auto& [pos, why] : std::exchange(damage_, {})) {
    beginEdit(pos).replacesDamage = true;
    changes_.push_back({{pos.origin(), pos.offset(1, 1).origin() - BlockPos{1, 0, 1}}, true});
  }
}

}  // namespace farfell
