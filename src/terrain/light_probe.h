#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>

#include <glm/vec4.hpp>

#include "voxel/light_field.h"

namespace farfell {

class Terrain;

/// The light at points of the world, for things that move among the blocks. It lights the chunks
/// that it is asked about just as the mesher does, and keeps the result while it is in use.
class LightProbe {
 public:
  explicit LightProbe(const Terrain& terrain) : terrain_(terrain) {}

  /// Forgets what has gone unused, and notices edits from here on.
  void beginFrame();
  /// Whether a chunk has been lit since then, which is slow enough to be worth spreading out.
  bool hasWorked() const { return hasWorked_; }

  /// Grows whenever the light in that chunk may have changed.
  std::uint64_t editionOf(ChunkPos pos) { return current(pos).edition; }
  /// Red, green, blue and sky from 0 to 1, blended between the cells around the point that are not
  /// dark. Where chunks are missing it is that of the open air.
  glm::vec4 at(const glm::dvec3& point);

 private:
  struct Entry {
    std::array<std::weak_ptr<const Chunk>, 9> chunks;
    bool complete = false;
    std::optional<LightField> field;
    std::uint64_t edition = 0;
    std::int64_t checked = -1;  ///< In this frame.
    std::int64_t sampled = -1;
  };

  Entry& current(ChunkPos pos);

  const Terrain& terrain_;
  std::map<ChunkPos, Entry> entries_;
  std::uint64_t editions_ = 0;
  std::int64_t frame_ = 0;
  bool hasWorked_ = false;
};

}  // namespace farfell
