#include "worldgen/layers.h"

#include "worldgen/ores.h"
#include "worldgen/soil.h"

namespace farfell {

Chunk Layers::chunk(ChunkPos pos) const {
  const Grid grid{pos.corner(), 1, kChunkWidth, kChunkWidth};
  const std::vector<Woods::Tree> trees = woods.near(grid);
  std::vector<Landmarks::Built> buildings;
  for (const Landmark& landmark : landmarks.near(grid))
    buildings.push_back(landmarks.build(landmark));
  std::vector<Figure> figures(trees.begin(), trees.end());
  figures.insert(figures.end(), buildings.begin(), buildings.end());
  int height = 0;
  for (const Figure& figure : figures)
    height = std::max(height, figure.foot.y + figure.model->height());

  ChunkCanvas canvas{pos, surface.over(ChunkCanvas::gridOf(pos)), height};
  seedOres(nature->key / "ores", canvas);
  nature->caves.carve(canvas);
  for (const Figure& figure : figures) figure.stamp(canvas);
  nature->undergrowth.sow(canvas);

  const auto corner = [&](int x, int z) { return tintsOf(canvas.ground(x, z)); };
  return {canvas.blocks(),
          {corner(0, 0), corner(kChunkWidth, 0), corner(0, kChunkWidth),
           corner(kChunkWidth, kChunkWidth)}};
}

void Layers::survey(const Grid& grid, std::span<SurfaceColumn> columns) const {
  const std::vector<Ground> grounds = surface.over(grid);
  for (int i = 0; i < grid.size(); ++i) columns[i] = bareColumn(grounds[i], grid.stride);
  woods.cover(grid, grounds, columns);
  landmarks.cover(grid, columns);
}

}  // namespace farfell
