#include "worldgen/generator.h"

#include "worldgen/locator.h"
#include "worldgen/spawn.h"

namespace farfell {

Generator::Generator(Seed seed) : layers_(std::make_shared<const Layers>(seed)) {}

Generator Generator::with(std::vector<LandPatch> patches) const {
  Generator patched = *this;
  patched.layers_ = std::make_shared<const Layers>(layers_->nature, std::move(patches));
  return patched;
}

Seed Generator::seed() const { return layers_->nature->seed; }

const std::vector<LandPatch>& Generator::patches() const { return layers_->patches; }

Chunk Generator::chunk(ChunkPos pos) const { return layers_->chunk(pos); }

void Generator::survey(const Grid& grid, std::span<SurfaceColumn> columns) const {
  layers_->survey(grid, columns);
}

Biome Generator::biomeAt(ColumnPos column) const { return layers_->surface.at(column).biome; }

Spot Generator::spawn() const { return findSpawn(*layers_); }

std::optional<Spot> Generator::locate(const Destination& destination, ColumnPos from) const {
  return findNearest(*layers_, destination, from);
}

}  // namespace farfell
