#include "terrain/tile_builder.h"

#include "light/lighting.h"
#include "mesh/chunk_mesher.h"
#include "mesh/column_mesher.h"
#include "mesh/standing.h"

namespace farfell {

std::size_t TileMesh::bytes() const {
  std::size_t total = std::span{blocks.quads}.size_bytes() + std::span{blocks.caves}.size_bytes() +
                      std::span{blocks.clusters}.size_bytes();
  // Blended quads are kept on both sides of the bus, to be sorted.
  for (const BlendedQuads& blended : blocks.blended)
    total += 2 * std::span{blended.quads}.size_bytes();
  if (relief)
    total += std::span{relief->points}.size_bytes() + std::span{relief->indices}.size_bytes() +
             2 * std::span{relief->colours}.size_bytes();
  return total;
}

TileJob tileJob(TilePos tile, Terrain& terrain, const BlockColours& colours, const Quality& quality,
                bool cores) {
  if (tile.level == 0) {
    return [options = MeshOptions{quality.hasWaves(), cores, terrain.isEdited(tile.chunk())},
            blocks = Neighbourhood{tile.chunk(), [&](ChunkPos pos) { return terrain.load(pos); }}] {
      return TileMesh{meshChunk(blocks, lightChunk(blocks), options), {}};
    };
  }

  const int chunks = 1 << tile.level;
  const int border = chunks * SurfaceTile::kBorder / kChunkWidth + 1;
  auto edits = terrain.editsWithin(tile.chunk().offset(-border, -border),
                                   tile.chunk().offset(chunks + border, chunks + border));
  return [tile, reliefCells = quality.reliefCells, &colours, edits = std::move(edits)] {
    const bool boxes = tile.level <= kLastBoxLevel;
    SurfaceTile surface{tile.corner(), tile.span(), boxes ? kChunkWidth : reliefCells};
    edits.land->generator().survey(surface.grid, surface.columns);
    overlayEdits(edits, surface);
    if (boxes) return TileMesh{meshColumns(surface), {}};
    const SurfaceTile standing = liftStanding(surface);
    return TileMesh{meshStanding(standing), meshRelief(surface, colours)};
  };
}

}  // namespace farfell
