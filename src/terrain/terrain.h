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
  /// What an edit did to one chunk, or a patch to the land.
  struct Change {
    BlockBox box;
    bool showsFromAfar = true;
    bool urgent = false;  ///< The player is watching for it in the next frame.
  };
  /// One chunk on both sides of an edit.
  struct Revision {
    ChunkPos pos;
    ChunkVersion before;
    ChunkVersion after;
    Change change;
  };
  /// Rises with each change, so that a job's result can be told from what has come since.
  enum class Edition : std::uint64_t { Opened };
  struct Arrival {
    ChunkPos pos;
    Edition edition{};
    Fetched fetched;
  };
  struct Unsaved {
    ChunkPos pos;
    Edition edition{};
    ChunkVersion version;
    bool replacesDamage = false;
  };

  /// The file, if any, must be of this seed. Only its patches and the list of its chunks are read
  /// now.
  explicit Terrain(Seed seed, const std::shared_ptr<WorldFile>& file = nullptr);

  /// These hold until the patches change.
  const Land& land() const { return *land_; }
  const Generator& generator() const { return land_->generator(); }

  /// Null if the chunk is not in memory.
  std::shared_ptr<const Chunk> find(ChunkPos pos) const;
  /// Reads or generates the chunk here and now if it is not in memory.
  std::shared_ptr<const Chunk> load(ChunkPos pos) { return entryOf(pos).chunk; }
  /// Reads or generates a chunk that is not in memory, on any thread.
  std::function<Arrival()> fetchJob(ChunkPos pos) const;
  /// Adds the job's chunk, unless there is one already or it has changed since.
  void adopt(Arrival arrival);
  /// Frees the chunks that are not wanted.
  void keepOnly(const std::function<bool(ChunkPos)>& wanted);

  /// Loads the chunk if need be.
  Block at(const BlockPos& pos) { return entryOf(ChunkPos::of(pos)).chunk->at(withinChunk(pos)); }
  /// Air if the chunk is not in memory.
  Block peek(const BlockPos& pos) const;

  /// The one way in which blocks change.
  void replace(const Revision& revision);
  /// Works out what these blocks would change, leaving out what lies outside the world. There is no
  /// answer if any of them falls in a damaged chunk.
  std::optional<std::vector<Revision>> revise(const ChangeSet& changes);
  /// Both of those, and whether they could be done. It goes behind the back of any history.
  bool apply(const ChangeSet& changes);
  /// Generates the land within `reach` afresh, under these patches.
  void setPatches(std::vector<LandPatch> patches, const BlockBox& reach);
  /// What has changed since the last call.
  std::vector<Change> takeChanges() { return std::exchange(changes_, {}); }

  bool isEdited(ChunkPos pos) const;
  /// The land from `low` to `high`, both included.
  Edits editsWithin(ChunkPos low, ChunkPos high) const;
  /// The land that reaches into the cells of a grid, or into the two cells around it.
  Edits editsAround(const Grid& grid) const;
  /// The land under a box, with the unedited chunks that are in memory too.
  Edits snapshot(const BlockBox& box) const;

  bool hasUnsaved() const { return !unsaved_.empty(); }
  std::vector<Unsaved> unsaved() const;
  /// These are in the file now.
  void markSaved(std::span<const Unsaved> saved);

  /// The chunks in memory whose saved form cannot be read, and why not.
  const std::map<ChunkPos, std::string>& damage() const { return damage_; }
  /// Accepts the generated land that stands in for them, so that they can be edited again.
  void abandonDamaged();

  std::size_t chunkCount() const { return chunks_.size(); }
  /// The size of the chunks in memory.
  std::size_t chunkBytes() const { return chunkBytes_; }

 private:
  struct Entry : ChunkVersion {
    ChunkPos pos;
  };
  struct Edited {
    Edition edition{};
    bool natural = false;  ///< Its edits have all been undone.
  };

  Entry& entryOf(ChunkPos pos);
  void hold(ChunkPos pos, ChunkVersion version);
  void free(ChunkPos pos);
  std::optional<ChunkVersion> versionOf(ChunkPos pos) const;
  Edition editionOf(ChunkPos pos) const;
  Edition nextEdition() { return Edition{++editions_}; }

  std::shared_ptr<const Land> land_;
  std::unordered_map<std::uint64_t, Entry> chunks_;
  std::map<ChunkPos, Edited> edited_;  ///< In memory or in the file.
  std::map<ChunkPos, Unsaved> unsaved_;
  std::map<ChunkPos, std::string> damage_;
  std::vector<Change> changes_;
  std::uint64_t editions_ = 0;
  Edition landEdition_{};
  std::size_t chunkBytes_ = 0;
};

/// Takes note in a chunk's summary of the columns that have changed, which are bits by Z.
Terrain::Revision revisionOf(ChunkPos pos, ChunkVersion before, Chunk after,
                             const std::array<RowBits, kChunkWidth>& columns);

}  // namespace farfell
