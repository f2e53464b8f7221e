#pragma once

#include "terrain/terrain.h"

namespace farfell {

/// The height at which whatever falls from the sky is stopped, for the nine chunks around a point.
class Roofs {
 public:
  static constexpr int kSide = 3 * kChunkWidth;

  /// Looks again only at the chunks that have changed. Nothing falls in one that is not loaded.
  void follow(const Terrain& terrain, ChunkPos centre);

  ColumnPos corner() const { return centre_.offset(-1, -1).corner(); }
  std::span<const float> heights() const { return heights_; }
  /// Changes whenever the heights do.
  std::uint64_t edition() const { return edition_; }

 private:
  ChunkPos centre_;
  std::array<std::shared_ptr<const Chunk>, 9> chunks_;
  std::vector<float> heights_ = std::vector<float>(kSide * kSide, kWorldHeight);
  std::uint64_t edition_ = 1;
};

}  // namespace farfell
