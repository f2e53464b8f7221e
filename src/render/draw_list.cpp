#include "render/draw_list.h"

#include "render/cave_culling.h"

namespace farfell {
namespace {

/// From inside rock every cave is in sight, through the backs of its walls.
bool cullsCaves(const Frame& frame) { return frame.inspection.caveCulling && !frame.buried; }

CaveSight caveSight(const Frame& frame, const Camera& camera, TileStore& tiles) {
  std::vector<ChunkCaves> chunks;
  for (const Piece& piece : frame.pieces)
    if (piece.tile.level == 0)
      chunks.push_back({piece.tile.chunk(), tiles.at(piece.tile).blocks.layout().caves});
  if (cullsCaves(frame)) return lookIntoCaves(camera, chunks);
  return {ScreenArea::whole(), std::vector(chunks.size(), ~SectionSet{0})};
}

}  // namespace

DrawList::DrawList(const Frame& frame, const Camera& camera, TileStore& tiles,
                   const Occlusion& sieve)
    : occlusion(sieve) {
  const CaveSight sight = caveSight(frame, camera, tiles);
  outdoors = sight.outdoors;
  auto sections = sight.sections.begin();

  for (const Piece& piece : frame.pieces) {
    TileBuffers& tile = tiles.at(piece.tile);
    const BlockMesh& layout = tile.blocks.layout();
    const Placing placing{piece.tile, camera.eye()};
    const auto shows = [&](const Bounds& bounds, const ScreenArea& area) {
      if (bounds.empty()) return false;
      return !frame.inspection.frustumCulling ||
             !camera.areaOf(placing.boxOf(bounds)).within(area).empty();
    };
    const std::size_t firstPart = parts.size();
    const MeshPart& open = layout.outdoors[piece.part];
    if (piece.tile.level == 1 &&
        (!cullsCaves(frame) || sight.exits.contains(piece.area().chunk()))) {
      parts.push_back({&open, placing.boxOf(open.bounds), piece.seams, piece.seams});
    } else if (shows(open.bounds, outdoors)) {
      parts.push_back({&open, placing.boxOf(open.bounds), piece.seams});
    }
    const bool isChunk = piece.tile.level == 0;
    const SectionSet seen = isChunk ? *sections++ : 0;
    for (std::size_t section = 0; section < layout.caves.size(); ++section) {
      const MeshPart& walls = layout.caves[section].walls;
      if ((seen >> section & 1) != 0 && shows(walls.bounds, ScreenArea::whole()))
        parts.push_back({&walls, placing.boxOf(walls.bounds)});
    }
    if (parts.size() > firstPart)
      blocks.push_back({&tile.blocks, placing, firstPart, parts.size() - firstPart});

    if (shows(layout.blended[piece.part].bounds, seen != 0 ? ScreenArea::whole() : outdoors))
      blended.push_back({&tile.blocks, placing, piece.part});
    if (tile.relief && shows(tile.relief->quarter(piece.part).bounds, outdoors))
      reliefs.push_back({&*tile.relief, placing, piece});
  }
}

}  // namespace farfell
