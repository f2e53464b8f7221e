#pragma once

#include "worldgen/landmarks.h"
#include "worldgen/tunnels.h"

namespace farfell {

/// Scatters trees and boulders over the world, clear of landmarks and the mouths of caves.
class Woods {
 public:
  /// Up to this stride a survey shows each tree; beyond it, a canopy of the same kind and density.
  static constexpr int kFinestStride = 4;
  /// No two trees stand closer than this.
  static constexpr int kSpacing = 5;

  struct Tree : Figure {
    Species species = Species::Oak;
  };

  Woods(Key key, const Surface& surface, const Nursery& nursery, const Landmarks& landmarks,
        const Tunnels& tunnels)
      : key_(key), surface_(surface), nursery_(nursery), landmarks_(landmarks), tunnels_(tunnels) {}

  /// The trees that reach into the cells of a grid, in an order that all grids agree on.
  std::vector<Tree> near(const Grid& grid) const;

  void cover(const Grid& grid, std::span<const Ground> grounds,
             std::span<SurfaceColumn> columns) const;

 private:
  std::vector<ColumnPos> sitesIn(ColumnPos corner) const;
  std::vector<Tree> plan(ColumnPos corner) const;
  void coverWithTrees(const Grid& grid, std::span<SurfaceColumn> columns) const;
  void coverWithCanopy(ColumnPos place, int stride, const Ground& ground,
                       SurfaceColumn& column) const;

  Key key_;
  const Surface& surface_;
  const Nursery& nursery_;
  const Landmarks& landmarks_;
  const Tunnels& tunnels_;
  PlanCache<std::vector<Tree>> plans_{1024};
};

}  // namespace farfell
