#include "worldgen/generator.h"

#include "worldgen/canvas.h"
#include "worldgen/soil.h"
#include "worldgen/surface.h"

namespace farfell {

struct Generator::Layers {
  Seed seed;
  Key key = Key{}.at(seed.value);
  Surface surface{key / "surface"};
};

Generator::Generator(Seed seed) : layers_(new Layers{seed}) {}
Generator::~Generator() = default;

Seed Generator::seed() const { return layers_->seed; }

Chunk Generator::chunk(ChunkPos pos) const {
  const Canvas canvas{pos, layers_->surface.over(Canvas::gridOf(pos)), 0};
  const auto corner = [&](int x, int z) { return tintsOf(canvas.ground(x, z)); };
  return {canvas.blocks(),
          {corner(0, 0), corner(kChunkWidth, 0), corner(0, kChunkWidth),
           corner(kChunkWidth, kChunkWidth)}};
}

void Generator::survey(const Grid& grid, std::span<SurfaceColumn> columns) const {
  const std::vector<Ground> grounds = layers_->surface.over(grid);
  for (int i = 0; i < grid.size(); ++i) columns[i] = bareColumn(grounds[i], grid.stride);
}

Biome Generator::biomeAt(ColumnPos column) const {
  return layers_->surface.glance({&column, 1}).front().biome;
}

Spot Generator::spawn() const {
  for (ColumnPos column;; column.x += 64) {
    const Ground ground = layers_->surface.at({&column, 1}).front();
    if (!ground.isWet() && ground.biome == Biome::Meadow) return {{column.x, ground.top(), 0}};
  }
}

}  // namespace farfell
