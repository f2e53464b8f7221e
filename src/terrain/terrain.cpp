#include "terrain/terrain.h"

#include <set>

namespace farfell {

std::shared_ptr<const Chunk> Terrain::find(ChunkPos pos) const {
  const auto found = chunks_.find(pos.key());
  return found == chunks_.end() ? nullptr : found->second.chunk;
}

std::shared_ptr<const Chunk> Terrain::load(ChunkPos pos) {
  if (!chunks_.contains(pos.key())) adopt(pos, generator_.chunk(pos));
  return find(pos);
}

void Terrain::adopt(ChunkPos pos, Chunk chunk) {
  if (chunks_.contains(pos.key())) return;
  freeableBytes_ += chunk.bytes();
  chunks_.emplace(pos.key(), Entry{pos, std::make_shared<const Chunk>(std::move(chunk))});
}

void Terrain::keepOnly(const std::function<bool(ChunkPos)>& wanted) {
  std::erase_if(chunks_, [&](const auto& keyed) {
    const auto& [pos, chunk] = keyed.second;
    if (wanted(pos) || edited_.contains(pos)) return false;
    freeableBytes_ -= chunk->bytes();
    return true;
  });
}

Block Terrain::at(const BlockPos& pos) { return load(ChunkPos::of(pos))->at(withinChunk(pos)); }

Block Terrain::peek(const BlockPos& pos) const {
  const auto chunk = find(ChunkPos::of(pos));
  return chunk ? chunk->at(withinChunk(pos)) : Block::Air;
}

void Terrain::apply(const ChangeSet& changes) {
  std::map<ChunkPos, std::vector<Placement>> byChunk;
  for (const auto& [pos, block] : changes)
    if (isInWorld(pos)) byChunk[ChunkPos::of(pos)].push_back({withinChunk(pos), block});
  for (const auto& [pos, placements] : byChunk) applyWithin(pos, placements);
}

void Terrain::applyWithin(ChunkPos pos, std::span<const Placement> placements) {
  const auto before = load(pos);
  const auto after = std::make_shared<Chunk>(*before);
  after->place(placements);
  chunks_.at(pos.key()).chunk = after;

  auto& summary = edited_[pos];
  if (!summary) freeableBytes_ -= before->bytes();
  const auto revised = std::make_shared<EditSummary>(summary ? *summary : EditSummary{});
  const BlockPos first = pos.origin() + placements.front().pos;
  Change change{{first, first}};
  std::set<ColumnPos> seen;
  for (const Placement& placement : placements) {
    const BlockPos block = pos.origin() + placement.pos;
    change.box = {glm::min(change.box.min, block), glm::max(change.box.max, block)};
    if (seen.insert({block.x, block.z}).second)
      change.showsFromAfar |= revised->record({block.x, block.z}, *before, *after);
  }
  summary = revised;
  changes_.push_back(change);
}

std::vector<std::shared_ptr<const EditSummary>> Terrain::editsWithin(ChunkPos low,
                                                                     ChunkPos high) const {
  std::vector<std::shared_ptr<const EditSummary>> found;
  for (auto edit = edited_.lower_bound(low); edit != edited_.end() && edit->first <= high; ++edit)
    if (edit->first.z >= low.z && edit->first.z <= high.z) found.push_back(edit->second);
  return found;
}

}  // namespace farfell
