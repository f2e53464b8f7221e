#pragma once

#include <functional>
#include <span>
#include <unordered_set>
#include <vector>

#include <glm/vec2.hpp>

#include "core/coordinates.h"
#include "terrain/quality.h"

namespace farfell {

/// A square of the world in a quadtree. Level 0 is a chunk, and each level is twice as wide.
struct TilePos {
  int level = 0;
  int x = 0;
  int z = 0;

  static constexpr TilePos of(ChunkPos chunk, int level = 0) {
    return {level, chunk.x >> level, chunk.z >> level};
  }

  constexpr int span() const { return kChunkWidth << level; }
  constexpr ColumnPos corner() const { return {x * span(), z * span()}; }
  constexpr ChunkPos chunk() const { return ChunkPos::of(corner()); }
  /// Quarter n is east if n & 1, and south if n & 2.
  constexpr TilePos quarter(int n) const { return {level - 1, 2 * x + (n & 1), 2 * z + (n >> 1)}; }
  constexpr std::uint64_t key() const {
    constexpr std::uint64_t kMask = (1U << 28) - 1;
    return static_cast<std::uint64_t>(level) << 56 | (x & kMask) << 28 | (z & kMask);
  }
  /// Along the ground, from a point given as X and Z to the nearest point of the tile.
  double distanceFrom(const glm::dvec2& point) const;

  bool operator==(const TilePos&) const = default;
};

/// Something to draw: a chunk, or one quarter of a far tile.
struct Piece {
  TilePos tile;
  int part = 0;
  /// The sides, among those that face the centre, on which it meets another level of detail.
  FaceSet seams{};

  TilePos area() const { return tile.level == 0 ? tile : tile.quarter(part); }
  bool operator==(const Piece&) const = default;
};

/// Which level of detail belongs where, around one point.
class TileTree {
 public:
  /// The tree holds for any eye within this distance of its centre.
  static constexpr double kSlack = 4;

  /// `builds` are chunks to be drawn in full, however far off they are.
  TileTree(const Quality& quality, const glm::dvec2& centre, std::span<const ChunkPos> builds = {});

  const glm::dvec2& centre() const { return centre_; }
  int topLevel() const { return topLevel_; }

  /// Whether the tile is needed from somewhere within `margin` of the centre, to be drawn or to
  /// stand in until finer ones are ready.
  bool wants(TilePos tile, double margin = 0) const;
  /// Whether the chunk is one of the builds or lies beside one.
  bool adjoinsBuild(ChunkPos pos) const { return aroundBuilds_.contains(pos.key()); }
  /// Every tile that is needed, parents before children.
  std::vector<TilePos> tiles() const;

  /// Covers the view once, from front to back, with the finest wanted tiles that are ready.
  std::vector<Piece> cover(const std::function<bool(TilePos)>& isReady) const;

 private:
  std::vector<TilePos> roots() const;
  void cover(TilePos tile, const std::function<bool(TilePos)>& isReady,
             std::vector<Piece>& pieces) const;

  Quality quality_;
  glm::dvec2 centre_;
  int topLevel_ = 1;
  std::unordered_set<std::uint64_t> overBuilds_;    ///< Tiles of every level.
  std::unordered_set<std::uint64_t> aroundBuilds_;  ///< Chunks.
};

}  // namespace farfell
