#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/coordinates.h"
#include "core/seed.h"
#include "voxel/block.h"

// What a world file holds, as plain values. All text is UTF-8.
namespace farfell {

using Bytes = std::vector<std::uint8_t>;

/// Which rules turn a seed into land.
enum class GeneratorVersion : int {};

struct WorldHeader {
  std::string name;
  Seed seed;
  GeneratorVersion generator{};
  std::chrono::sys_time<std::chrono::milliseconds> played{};  ///< When a player was last saved.
};

struct PlayerRecord {
  glm::dvec3 feet{0};
  double yaw = 0;
  double pitch = 0;
  bool flying = false;
  double hours = 0;
  std::vector<std::optional<Block>> hotbar;  ///< None for a block that this version lacks.
  int selected = 0;

  bool operator==(const PlayerRecord&) const = default;
};

struct Waypoint {
  std::string name;
  BlockPos pos{0};

  bool operator==(const Waypoint&) const = default;
};

/// How a chunk's edits look from afar, at two levels of detail.
struct SummaryRecord {
  Bytes coarse;
  Bytes fine;
};
enum class Grain : bool { Coarse, Fine };

struct ChunkRecord {
  ChunkPos pos;
  Bytes blocks;
  SummaryRecord summary;
  /// What the file holds for this chunk could not be read, and is to be set aside, not lost.
  bool replacesDamage = false;
  bool natural = false;  ///< It is as generated, so there is nothing to store.
};

/// Rises with each step of a world's history.
enum class StepId : std::int64_t {};

/// One step of undo or redo: how things would be on its other side.
struct StepRecord {
  StepId id{};
  std::string title;
  bool done = true;
  bool patched = false;  ///< It lays a patch over the land.
  Bytes extras{};
  Bytes patch{};                      ///< Empty if the file has it already.
  std::vector<ChunkRecord> chunks{};  ///< These join or replace those in the file.
};

/// What is written whole or not at all. Whatever is left out stays as it is.
struct Save {
  std::optional<std::string> name{};
  std::optional<PlayerRecord> player{};
  std::optional<std::vector<Waypoint>> waypoints{};
  std::optional<Bytes> thumbnail{};
  std::vector<ChunkRecord> chunks{};
  std::optional<Bytes> extras{};  ///< Ropes and pending flow.
  std::vector<StepId> droppedSteps{};
  std::vector<StepRecord> steps{};
};

}  // namespace farfell
