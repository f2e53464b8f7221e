#pragma once

#include <map>

#include "terrain/terrain.h"
#include "voxel/grid_march.h"

namespace farfell {

/// What a cell holds after one more round of flow. Fluid falls, and where it cannot, it spreads and
/// thins. Two sources of water make a third between them, and lava that touches water is stone.
Block afterFlow(const BlockSource& world, const BlockPos& pos);

/// The cells where fluid may yet move. Nothing else is ever looked at, so water at rest is free.
class Flow {
 public:
  /// The most that one round looks at.
  static constexpr int kMostCells = 4096;
  static constexpr int kMostSections = 12;

  /// Every step and every save holds the pending sections, at 2 KiB each.
  static constexpr std::size_t kMostPending = 8192;

  struct SectionPos {
    ChunkPos chunk;
    int y = 0;

    auto operator<=>(const SectionPos&) const = default;
  };
  using Cells = std::map<SectionPos, SectionBits>;

  Flow() = default;
  explicit Flow(Cells cells) : cells_(std::move(cells)) {}

  void stir(const BlockPos& pos);
  /// Throws Failure, and changes nothing, if that would take it past kMostPending.
  void stir(const Flow& more);
  const Cells& cells() const { return cells_; }
  /// Whether any pending cell is in memory. The others wait for the player to come near.
  bool isDue(const Terrain& terrain) const;
  /// Takes some of the cells that are in memory, each in its turn, and returns how they change.
  ChangeSet round(Terrain& terrain);

 private:
  Cells cells_;
  SectionPos next_{};
  int rounds_ = 0;
};

}  // namespace farfell
