#pragma once

#include <unordered_map>

#include "render/block_buffers.h"
#include "render/relief_buffers.h"
#include "terrain/tile_builder.h"

namespace farfell {

struct TileBuffers {
  BlockBuffers blocks;
  std::optional<ReliefBuffers> relief;
};

/// The tiles that are in video memory.
class TileStore {
 public:
  /// Whether Occlusion will sift them.
  explicit TileStore(bool sifted) : sifted_(sifted) {}

  /// Adds or replaces a tile; with no mesh, frees it.
  void put(TilePos tile, std::optional<TileMesh> mesh) {
    tiles_.erase(tile.key());
    if (!mesh) return;
    TileBuffers buffers{{std::move(mesh->blocks), sifted_}, {}};
    if (mesh->relief) buffers.relief.emplace(*mesh->relief);
    tiles_.emplace(tile.key(), std::move(buffers));
  }

  bool has(TilePos tile) const { return tiles_.contains(tile.key()); }
  TileBuffers& at(TilePos tile) { return tiles_.at(tile.key()); }

 private:
  bool sifted_;
  std::unordered_map<std::uint64_t, TileBuffers> tiles_;
};

}  // namespace farfell
