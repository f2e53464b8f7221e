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
};

/// What is written whole or not at all. Whatever is left out stays as it is.
struct Save {
  std::optional<std::string> name{};
  std::optional<PlayerRecord> player{};
  std::optional<std::vector<Waypoint>> waypoints{};
  std::optional<Bytes> thumbnail{};
  std::vector<ChunkRecord> chunks{};
};

}  // namespace farfell
