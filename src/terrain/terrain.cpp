#include "terrain/terrain.h"

#include "save/world_file.h"

namespace farfell {

Terrain::Revision revisionOf(ChunkPos pos, ChunkVersion before, Chunk after,
                             const std::array<RowBits, kChunkWidth>& columns) {
  EditSummary summary = before.summary ? *before.summary : EditSummary{};
  bool shows = false;
  for (int x = 0; x < kChunkWidth; ++x)
    for (int z = 0; z < kChunkWidth; ++z)
      if ((columns[z] >> x & 1) != 0)
        shows |= summary.record({pos.corner().x + x, pos.corner().z + z}, *before.chunk, after);
  return {pos,
          std::move(before),
          {std::make_shared<const Chunk>(std::move(after)),
           std::make_shared<const EditSummary>(std::move(summary))},
          {boxOf(pos), shows}};
}

Terrain::Terrain(Seed seed, const std::shared_ptr<WorldFile>& file)
    : land_(std::make_shared<const Land>(seed, file)) {
  if (!file) return;
  for (const ChunkPos pos : file->chunks()) edited_.emplace_hint(edited_.end(), pos, Edited{});
}

std::shared_ptr<const Chunk> Terrain::find(ChunkPos pos) const {
  const auto found = chunks_.find(pos.key());
  return found == chunks_.end() ? nullptr : found->second.chunk;
}

Terrain::Entry& Terrain::entryOf(ChunkPos pos) {
  if (const auto found = chunks_.find(pos.key()); found != chunks_.end()) return found->second;
  adopt(fetchJob(pos)());
  return chunks_.at(pos.key());
}

std::function<Terrain::Arrival()> Terrain::fetchJob(ChunkPos pos) const {
  return [land = land_, pos, edition = editionOf(pos), version = versionOf(pos)] {
    return Arrival{pos, edition, land->fetch(pos, version)};
  };
}

void Terrain::adopt(Arrival arrival) {
  const ChunkPos pos = arrival.pos;
  if (chunks_.contains(pos.key()) || arrival.edition != editionOf(pos)) return;
  if (arrival.fetched.damage) damage_[pos] = *arrival.fetched.damage;
  hold(pos, std::move(arrival.fetched));
}

void Terrain::hold(ChunkPos pos, ChunkVersion version) {
  chunkBytes_ += version.chunk->bytes();
  version.record.reset();
  chunks_.emplace(pos.key(), Entry{std::move(version), pos});
}

void Terrain::free(ChunkPos pos) {
  if (const auto entry = chunks_.extract(pos.key())) chunkBytes_ -= entry.mapped().chunk->bytes();
  damage_.erase(pos);
}

void Terrain::keepOnly(const std::function<bool(ChunkPos)>& wanted) {
  std::vector<ChunkPos> unwanted;
  for (const auto& [key, entry] : chunks_)
    if (!wanted(entry.pos)) unwanted.push_back(entry.pos);
  for (const ChunkPos pos : unwanted) free(pos);
}

Block Terrain::peek(const BlockPos& pos) const {
  const auto found = chunks_.find(ChunkPos::of(pos).key());
  return found == chunks_.end() ? Block::Air : found->second.chunk->at(withinChunk(pos));
}

void Terrain::replace(const Revision& revision) {
  const auto& [pos, before, after, change] = revision;
  free(pos);
  if (after.chunk) hold(pos, after);
  const Edition edition = nextEdition();
  edited_[pos] = {edition, after.isNatural()};
  Unsaved& unsaved = unsaved_[pos];
  unsaved = {pos, edition, after.compact(), unsaved.replacesDamage};
  changes_.push_back(change);
}

std::optional<std::vector<Terrain::Revision>> Terrain::revise(const ChangeSet& changes) {
  std::map<ChunkPos, std::vector<Placement>> byChunk;
  for (const auto& [pos, block] : changes)
    if (isInWorld(pos)) byChunk[ChunkPos::of(pos)].push_back({withinChunk(pos), block});

  std::vector<Revision> revisions;
  for (const auto& [pos, placements] : byChunk) {
    const ChunkVersion& before = entryOf(pos);
    if (damage_.contains(pos)) return std::nullopt;
    Chunk after = *before.chunk;
    after.place(placements);
    if (after == *before.chunk) continue;
    BlockBox box{placements.front().pos, placements.front().pos};
    std::array<RowBits, kChunkWidth> columns{};
    for (const auto& [cell, block] : placements) {
      box = box.with({cell, cell});
      columns[cell.z] |= RowBits{1} << cell.x;
    }
    Change& change =
        revisions.emplace_back(revisionOf(pos, before, std::move(after), columns)).change;
    change.box = box.moved(pos.origin());
    change.urgent = true;
  }
  return revisions;
}

bool Terrain::apply(const ChangeSet& changes) {
  const auto revisions = revise(changes);
  if (!revisions) return false;
  for (const Revision& revision : *revisions) replace(revision);
  return true;
}

void Terrain::setPatches(std::vector<LandPatch> patches, const BlockBox& reach) {
  land_ = std::make_shared<const Land>(land_->with(std::move(patches)));
  landEdition_ = nextEdition();
  keepOnly([&](ChunkPos pos) { return boxOf(pos).within(reach).empty(); });
  changes_.push_back({reach});
}

/// As Land::fetch() takes it.
std::optional<ChunkVersion> Terrain::versionOf(ChunkPos pos) const {
  if (const auto held = chunks_.find(pos.key()); held != chunks_.end() && !damage_.contains(pos))
    return held->second;
  if (const auto unsaved = unsaved_.find(pos); unsaved != unsaved_.end())
    return unsaved->second.version;
  return isEdited(pos) ? std::nullopt : std::optional{ChunkVersion{}};
}

bool Terrain::isEdited(ChunkPos pos) const {
  const auto edited = edited_.find(pos);
  return edited != edited_.end() && !edited->second.natural;
}

Terrain::Edition Terrain::editionOf(ChunkPos pos) const {
  const auto found = edited_.find(pos);
  return found == edited_.end() ? landEdition_ : std::max(found->second.edition, landEdition_);
}

Edits Terrain::editsWithin(ChunkPos low, ChunkPos high) const {
  Edits edits{land_};
  Edition latest = landEdition_;
  for (auto edit = edited_.lower_bound(low); edit != edited_.end() && edit->first <= high; ++edit) {
    const auto& [pos, edited] = *edit;
    if (pos.z < low.z || pos.z > high.z) continue;
    latest = std::max(latest, edited.edition);
    if (!edited.natural) edits.chunks.emplace_hint(edits.chunks.end(), pos, versionOf(pos));
  }
  edits.stamp = static_cast<std::uint64_t>(latest);
  return edits;
}

Edits Terrain::editsAround(const Grid& grid) const {
  return editsWithin(ChunkPos::of(grid.at(-3, -3)),
                     ChunkPos::of(grid.at(grid.width + 2, grid.depth + 2)));
}

Edits Terrain::snapshot(const BlockBox& box) const {
  Edits edits = editsWithin(ChunkPos::of(box.min), ChunkPos::of(box.max));
  for (const auto& [key, entry] : chunks_)
    if (ChunkPos::of(box.min) <= entry.pos && entry.pos <= ChunkPos::of(box.max))
      edits.chunks.try_emplace(entry.pos, entry);
  return edits;
}

std::vector<Terrain::Unsaved> Terrain::unsaved() const {
  std::vector<Unsaved> found;
  for (const auto& [pos, unsaved] : unsaved_) found.push_back(unsaved);
  return found;
}

void Terrain::markSaved(std::span<const Unsaved> saved) {
  for (const Unsaved& one : saved) {
    Unsaved& now = unsaved_.at(one.pos);
    if (one.replacesDamage) now.replacesDamage = false;
    if (one.edition == now.edition) unsaved_.erase(one.pos);
  }
}

void Terrain::abandonDamaged() {
  for (const auto& [pos, why] : decltype(damage_){damage_}) {
    free(pos);
    entryOf(pos);  // A fault of the disk may have passed.
    changes_.push_back({boxOf(pos)});
    if (!damage_.contains(pos)) continue;
    replace({pos, {}, {find(pos), std::make_shared<const EditSummary>()}, {boxOf(pos)}});
    unsaved_.at(pos).replacesDamage = true;
  }
}

}  // namespace farfell
