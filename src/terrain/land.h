#pragma once

#include <functional>
#include <memory>

#include "terrain/edit_summary.h"
#include "voxel/surface_tile.h"
#include "worldgen/generator.h"

namespace farfell {

class WorldFile;

/// A world keeps the version that it was made with, so the land around a build never shifts.
/// tests/save/land_pins_test.cpp pins what this one generates.
inline constexpr GeneratorVersion kGeneratorVersion{1};

/// The world's header, unless it needs a generator that is not here: then it throws Failure.
WorldHeader playableHeader(const WorldFile& file);

/// A chunk as it comes into memory.
struct Fetched {
  Chunk chunk;
  std::shared_ptr<const EditSummary> summary{};  ///< Null unless it was read from the file.
  /// Why the saved chunk could not be read, in which case generated land stands in for it.
  std::optional<std::string> damage{};
};

/// Where chunks come from: the world file, if there is one, and the generator. Any thread may call
/// it, and nothing that is wrong with the file makes it throw.
class Land {
 public:
  Land(Seed seed, std::shared_ptr<WorldFile> file) : generator_(seed), file_(std::move(file)) {}

  const Generator& generator() const { return generator_; }

  Fetched fetchSaved(ChunkPos pos) const;
  /// Visits the summaries of saved chunks, and rebuilds those that are missing or damaged.
  void forEachSummary(std::span<const ChunkPos> saved, Grain grain,
                      const std::function<void(const EditSummary&)>& visit) const;

 private:
  EditSummary rebuiltSummary(ChunkPos pos) const;

  Generator generator_;
  std::shared_ptr<WorldFile> file_;
};

/// A snapshot of the edits in an area, cheap to take: what is not in memory is read by whichever
/// thread lays it over a survey. The terrain must outlive it.
struct Edits {
  const Land* land = nullptr;
  std::vector<ChunkPos> stored{};
  std::vector<std::shared_ptr<const EditSummary>> held{};

  bool empty() const { return stored.empty() && held.empty(); }
};

/// Lays the edits that are large enough to see over a survey of the untouched land.
void overlayEdits(const Edits& edits, const Grid& grid, std::span<SurfaceColumn> columns);
inline void overlayEdits(const Edits& edits, SurfaceTile& tile) {
  overlayEdits(edits, tile.grid, tile.columns);
}

}  // namespace farfell
