#pragma once

#include <memory>
#include <span>

#include "core/coordinates.h"
#include "core/seed.h"
#include "voxel/chunk.h"
#include "voxel/surface_column.h"
#include "worldgen/feature.h"
#include "worldgen/land_patch.h"

namespace farfell {

struct Layers;

/// Somewhere to stand, and which way to look.
struct Spot {
  BlockPos feet{0};
  double yaw = 0;  ///< Degrees clockwise from north.
};

/// The untouched world: a pure function of seed, patches and position. Any thread may call it at
/// any time. Copies are cheap, and share their caches.
class Generator {
 public:
  explicit Generator(Seed seed);

  /// The same seed with these patches, in place of any that it has. Later ones lie over earlier
  /// ones. Each must fit the world, as those from LandPatch::at() do.
  Generator with(std::vector<LandPatch> patches) const;

  Seed seed() const;
  const std::vector<LandPatch>& patches() const;

  Chunk chunk(ChunkPos pos) const;

  /// Describes the cell of stride² columns that is centred on each sample of the grid.
  void survey(const Grid& grid, std::span<SurfaceColumn> columns) const;

  Biome biomeAt(ColumnPos column) const;

  /// Safe, dry ground with a good view.
  Spot spawn() const;

  /// The nearest place to stand in or beside something, facing it, if there is one within
  /// kSearchRadius.
  std::optional<Spot> locate(const Destination& destination, ColumnPos from) const;
  static constexpr int kSearchRadius = 24'000;

 private:
  std::shared_ptr<const Layers> layers_;
};

}  // namespace farfell
