#pragma once

#include <functional>
#include <map>
#include <memory>

#include "terrain/edit_summary.h"
#include "voxel/surface_tile.h"
#include "worldgen/generator.h"
#include "worldgen/land_patch.h"

namespace farfell {

class WorldFile;

/// A world keeps the version that it was made with, so the land around a build never shifts.
/// tests/save/land_pins_test.cpp pins what this one generates.
inline constexpr GeneratorVersion kGeneratorVersion{1};

/// The world's header, unless it needs a generator that is not here: then it throws Failure.
WorldHeader playableHeader(const WorldFile& file);

/// A chunk at one moment, in whichever forms are at hand. With none, it is as generated.
struct ChunkVersion {
  std::shared_ptr<const Chunk> chunk{};
  std::shared_ptr<const EditSummary> summary{};  ///< Comes with the chunk, if that was edited.
  std::shared_ptr<const ChunkRecord> record{};

  bool isNatural() const { return !summary && !record; }
  /// The least that gives the chunk back.
  ChunkVersion compact() const {
    return summary && !record ? *this : ChunkVersion{.record = record};
  }
  /// Compresses the chunk, unless that has been done.
  ChunkRecord encoded(ChunkPos pos) const;
};

/// A chunk as it comes into memory.
struct Fetched : ChunkVersion {
  /// Why the saved chunk could not be read, in which case generated land stands in for it.
  std::optional<std::string> damage{};
};

/// Where chunks come from: the world file, if there is one, and the generator with the patches that
/// lie over it. It never changes, and any thread may call it.
class Land {
 public:
  /// With the file's patches. Throws Failure if one is damaged.
  Land(Seed seed, std::shared_ptr<WorldFile> file);
  /// The same under other patches.
  Land with(std::vector<LandPatch> patches) const;

  const Generator& generator() const { return generator_; }
  const std::vector<LandPatch>& patches() const { return generator_.patches(); }
  const std::shared_ptr<WorldFile>& file() const { return file_; }

  /// Generates or decodes the version's chunk, if it has none. With no version, it is the one in
  /// the file. Nothing that is wrong with the file makes this throw.
  Fetched fetch(ChunkPos pos, const std::optional<ChunkVersion>& version) const;
  /// Visits the summaries of saved chunks, and rebuilds those that are missing or damaged.
  void forEachSummary(std::span<const ChunkPos> saved, Grain grain,
                      const std::function<void(const EditSummary&)>& visit) const;

 private:
  EditSummary rebuiltSummary(ChunkPos pos) const;

  Generator generator_;

  std::shared_ptr<WorldFile> file_;
};

/// A snapshot of the land in an area, cheap to take: what is not in memory is read by whichever
/// thread needs it.
struct Edits {
  std::shared_ptr<const Land> land{};
  /// The edited chunks, with no version for those that are only in the file.
  std::map<ChunkPos, std::optional<ChunkVersion>> chunks{};
  /// Differs between two snapshots of an area if anything there has changed between them.
  std::uint64_t stamp = 0;

  /// As Land::fetch() takes it.
  std::optional<ChunkVersion> versionOf(ChunkPos pos) const {
    const auto found = chunks.find(pos);
    return found == chunks.end() ? ChunkVersion{} : found->second;
  }
  /// Throws Failure if the chunk is damaged.
  ChunkVersion read(ChunkPos pos) const;
};

/// Lays the edits that are large enough to see over a survey of the untouched land.
void overlayEdits(const Edits& edits, const Grid& grid, std::span<SurfaceColumn> columns);
inline void overlayEdits(const Edits& edits, SurfaceTile& tile) {
  overlayEdits(edits, tile.grid, tile.columns);
}

}  // namespace farfell
