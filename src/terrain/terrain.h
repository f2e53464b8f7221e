#pragma once

#include <functional>
#include <memory>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "terrain/edit_summary.h"
#include "voxel/chunk.h"
#include "worldgen/generator.h"

namespace farfell {

/// Blocks that change together, at their places in the world.
using ChangeSet = std::vector<Placement>;

/// The blocks of one world: a hash map of chunks.
///
/// It belongs to one thread. Chunks are immutable and shared, and an edit replaces them, so
/// whatever it hands out is a snapshot that any thread may keep.
class Terrain {
 public:
  /// What edits did to one chunk.
  struct Change {
    BlockBox box;
    bool showsFromAfar = false;
  };

  explicit Terrain(Seed seed) : generator_(seed) {}

  const Generator& generator() const { return generator_; }

  /// Null if the chunk is not in memory.
  std::shared_ptr<const Chunk> find(ChunkPos pos) const;
  /// Generates the chunk here and now if it is not in memory.
  std::shared_ptr<const Chunk> load(ChunkPos pos);
  /// Adds a chunk that was generated elsewhere, unless there is one already.
  void adopt(ChunkPos pos, Chunk chunk);
  /// Frees the chunks that are not wanted and can be generated again.
  void keepOnly(const std::function<bool(ChunkPos)>& wanted);

  /// Loads the chunk if need be.
  Block at(const BlockPos& pos);
  /// Air if the chunk is not in memory.
  Block peek(const BlockPos& pos) const;

  /// The one way in which blocks change. What lies outside the world is left out.
  void apply(const ChangeSet& changes);
  /// What has been applied since the last call.
  std::vector<Change> takeChanges() { return std::exchange(changes_, {}); }
  /// The summaries of the edited chunks from `low` to `high`, both included.
  std::vector<std::shared_ptr<const EditSummary>> editsWithin(ChunkPos low, ChunkPos high) const;

  std::size_t chunkCount() const { return chunks_.size(); }
  /// The size of the chunks that could be freed.
  std::size_t freeableBytes() const { return freeableBytes_; }

 private:
  struct Entry {
    ChunkPos pos;
    std::shared_ptr<const Chunk> chunk;
  };

  void applyWithin(ChunkPos pos, std::span<const Placement> placements);

  Generator generator_;
  std::unordered_map<std::uint64_t, Entry> chunks_;
  std::map<ChunkPos, std::shared_ptr<const EditSummary>> edited_;
  std::vector<Change> changes_;
  std::size_t freeableBytes_ = 0;
};

}  // namespace farfell
