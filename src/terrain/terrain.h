#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "terrain/land.h"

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
  /// Counts a chunk's edits, so that a job's result can be told from what has come since.
  enum class Edition : std::uint64_t { Generated, Opened };
  struct Arrival {
    ChunkPos pos;
    Edition edition{};
    Fetched fetched;
  };
  struct Unsaved {
    ChunkPos pos;
    Edition edition{};
    std::shared_ptr<const Chunk> chunk;
    std::shared_ptr<const EditSummary> summary;
    bool replacesDamage = false;
  };

  /// The file, if any, must be of this seed. Only the list of its chunks is read now.
  explicit Terrain(Seed seed, const std::shared_ptr<WorldFile>& file = nullptr);

  const Generator& generator() const { return land_.generator(); }

  /// Null if the chunk is not in memory.
  std::shared_ptr<const Chunk> find(ChunkPos pos) const;
  /// Reads or generates the chunk here and now if it is not in memory.
  std::shared_ptr<const Chunk> load(ChunkPos pos);
  /// Reads or generates a chunk that is not in memory, on any thread.
  std::function<Arrival()> fetchJob(ChunkPos pos) const;
  /// Adds the job's chunk, unless there is one already or it has been edited since.
  void adopt(Arrival arrival);
  void adopt(ChunkPos pos, Chunk generated) {
    adopt({pos, Edition::Generated, {std::move(generated)}});
  }
  /// Frees the chunks that are not wanted and can be fetched again.
  void keepOnly(const std::function<bool(ChunkPos)>& wanted);

  /// Loads the chunk if need be.
  Block at(const BlockPos& pos);
  /// Air if the chunk is not in memory.
  Block peek(const BlockPos& pos) const;

  /// The one way in which blocks change. What lies outside the world is left out. If any of it
  /// falls in a damaged chunk, nothing changes and the answer is false.
  bool apply(const ChangeSet& changes);
  /// What has been applied since the last call.
  std::vector<Change> takeChanges() { return std::exchange(changes_, {}); }
  /// The edited chunks from `low` to `high`, both included.
  Edits editsWithin(ChunkPos low, ChunkPos high) const;
  /// Those that reach into the cells of a grid, or into the two cells around it.
  Edits editsAround(const Grid& grid) const;

  bool hasUnsaved() const { return !unsaved_.empty(); }
  std::vector<Unsaved> unsaved() const;
  /// These are in the file now. Those that have not been edited again may be freed.
  void markSaved(std::span<const Unsaved> saved);

  /// The chunks in memory whose saved form cannot be read, and why not.
  const std::map<ChunkPos, std::string>& damage() const { return damage_; }
  /// Accepts the generated land that stands in for them, so that they can be edited again.
  void abandonDamaged();

  std::size_t chunkCount() const { return chunks_.size(); }
  /// The size of the chunks that could be freed.
  std::size_t freeableBytes() const { return freeableBytes_; }

 private:
  struct Entry {
    ChunkPos pos;
    std::shared_ptr<const Chunk> chunk;
    std::shared_ptr<const EditSummary> summary;
    bool replacesDamage = false;
  };

  Edition editionOf(ChunkPos pos) const;
  void applyWithin(ChunkPos pos, std::span<const Placement> placements);
  Entry& beginEdit(ChunkPos pos);

  Land land_;
  std::unordered_map<std::uint64_t, Entry> chunks_;
  std::map<ChunkPos, Edition> edited_;  ///< In memory or in the file.
  std::set<ChunkPos> unsaved_;
  std::map<ChunkPos, std::string> damage_;
  std::vector<Change> changes_;
  std::size_t freeableBytes_ = 0;
};

}  // namespace farfell
