#pragma once

#include <mutex>

#include "save/files.h"

namespace farfell {

/// One `.farfell` file, as docs/save-format.md describes it. Any thread may call it, and each call
/// that fails throws Failure and leaves the file as it was.
///
/// It only reads until it is claimed, and other processes may read it throughout.
class WorldFile {
 public:
  static constexpr int kFormat = 2;
  static constexpr std::string_view kExtension = ".farfell";

  static void create(const Path& path, const WorldHeader& header);
  /// Throws Failure, with the reason, unless there is a world there that can be read.
  static void requireWorld(const Path& path);
  /// Whether the file is marked as a world, of any format and in any condition.
  static bool isWorld(const Path& path);

  /// Refuses, untouched, whatever is not a world in a format that this version knows.
  explicit WorldFile(const Path& path);

  Path path() const;
  WorldHeader header() const;
  /// None until the world has been played.
  std::optional<PlayerRecord> player() const;
  std::vector<Waypoint> waypoints() const;
  Bytes thumbnail() const;

  /// The saved chunks, in order.
  std::vector<ChunkPos> chunks() const;
  /// Empty if the chunk is not there.
  Bytes blocks(ChunkPos pos) const;
  /// With its summaries.
  ChunkRecord chunk(ChunkPos pos) const;
  /// One for each position: empty where it is missing or cannot be read.
  std::vector<Bytes> summaries(std::span<const ChunkPos> positions, Grain grain) const;

  /// Empty if none were ever saved.
  Bytes extras() const;
  /// Those that lie over the land, the lowest first.
  std::vector<Bytes> patches() const;

  /// Oldest first, without extras, patches or chunks.
  std::vector<StepRecord> steps() const;
  /// With its extras, and only the positions of its chunks.
  StepRecord step(StepId id) const;
  Bytes patchOf(StepId id) const;
  /// A chunk as a step keeps it.
  ChunkRecord chunkOf(StepId id, ChunkPos pos) const;
  /// No step or patch in the file has a later one.
  StepId lastStep() const;

  /// Becomes the file's only writer, or throws WorldInUse, or Failure if it cannot be written.
  void claim();
  /// Claims the file if need be, and returns once the save is on the disk. The answer is the last
  /// of the old steps that were forgotten to keep the history within its size, or else zero.
  StepId write(const Save& save);
  /// Stores a summary that was rebuilt from `blocks`, if the file is claimed and the chunk is
  /// still the same. Failure is no loss, and is ignored.
  void offerSummary(ChunkPos pos, const Bytes& blocks, const SummaryRecord& summary);

  /// Makes a new file of the whole world with one more save. This one need not be writable,
  /// nor sound: what can be read of it goes into a sound file. It returns what write() does.
  StepId copyTo(const Path& path, const Save& save) const;
  /// The same, and from then on this is the new file.
  StepId continueIn(const Path& path, const Save& save);

 private:
  void claimLocked();

  mutable std::mutex mutex_;
  Path path_;
  std::optional<Descriptor> claim_;
  mutable Database database_;
  std::int64_t revisionAtOpening_;
};

}  // namespace farfell
