#pragma once

#include <functional>
#include <optional>

#include "mesh/block_mesh.h"
#include "mesh/relief_mesh.h"
#include "terrain/terrain.h"
#include "terrain/tile_tree.h"

namespace farfell {

/// Everything that is drawn of one tile.
struct TileMesh {
  BlockMesh blocks;
  std::optional<ReliefMesh> relief;

  std::size_t bytes() const;
};

/// Work that holds its own snapshot of the terrain, and may run on any thread.
using TileJob = std::function<TileMesh()>;

/// Levels up to this are drawn as boxes, and coarser ones as reliefs.
inline constexpr int kLastBoxLevel = 2;

/// The job that lights and meshes a chunk, or surveys and meshes a far tile. The
/// colours must outlive it. A chunk has the `cores` of its crowns only if asked.
TileJob tileJob(TilePos tile, Terrain& terrain, const BlockColours& colours, const Quality& quality,
                bool cores);

}  // namespace farfell
