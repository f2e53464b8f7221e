#pragma once

#include "worldgen/feature.h"
#include "worldgen/figure.h"
#include "worldgen/species.h"
#include "worldgen/surface.h"

namespace farfell {

/// The site of ruins, a watchtower, a stone circle, a giant tree or an arch.
struct Landmark {
  Feature kind = Feature::Ruins;
  Clearing clearing;
  int level = 0;  ///< Of the ground at its middle.
  Biome lowland = Biome::Meadow;
  Stance pose;
};

/// Gives some squares of the world one landmark each, which keeps inside its square.
class Landmarks {
 public:
  static constexpr Tiling kSquares{768};

  /// A figure that keeps its own model alive.
  struct Built : Figure {
    std::shared_ptr<const Model> owner;
  };

  /// Sites are chosen on the `natural` surface, and given up where `surface` differs from it.
  Landmarks(Key key, const Surface& natural, const Surface& surface, const Nursery& nursery)
      : key_(key), natural_(natural), surface_(surface), nursery_(nursery) {}

  std::optional<Landmark> in(ColumnPos square) const;
  /// Those whose clearings reach into the cells of a grid.
  std::vector<Landmark> near(const Grid& grid) const;
  Built build(const Landmark& landmark) const;

  void cover(const Grid& grid, std::span<SurfaceColumn> columns) const;

 private:
  std::optional<Landmark> plan(ColumnPos square) const;

  Key key_;
  const Surface& natural_;
  const Surface& surface_;
  const Nursery& nursery_;
  PlanCache<std::optional<Landmark>> sites_{4096};
  PlanCache<Model> models_{64};
};

}  // namespace farfell
