#pragma once

#include "noise/random.h"
#include "voxel/surface_column.h"
#include "worldgen/chunk_canvas.h"
#include "worldgen/model.h"

namespace farfell {

/// One of the eight ways to turn and mirror a model.
struct Stance {
  int signX = 1, signZ = 1;  ///< Along the world's axes.
  bool swapped = false;      ///< The model's X lies along the world's Z.

  static Stance any(Random& random) {
    return {random.below(2) * 2 - 1, random.below(2) * 2 - 1, random.chance(0.5F)};
  }

  glm::vec2 toWorld(glm::vec2 own) const {
    return (swapped ? glm::vec2{own.y, own.x} : own) * glm::vec2{signX, signZ};
  }
  ColumnPos toModel(int east, int south) const {
    return swapped ? ColumnPos{south * signZ, east * signX}
                   : ColumnPos{east * signX, south * signZ};
  }
};

/// A model that stands somewhere in the world. Whoever makes a figure keeps its model alive.
struct Figure {
  const Model* model = nullptr;
  BlockPos foot{0};
  Stance pose;

  /// Draws the part that lies in a chunk. Nothing replaces the ground, and leaves only fill air.
  void stamp(ChunkCanvas& canvas) const;

  /// Shows, at each sample of a grid, what is right above that column.
  void cover(const Grid& grid, std::span<SurfaceColumn> columns) const;

  /// Shows the tallest part in each cell that the model fills a fair share of, so that thin walls
  /// are not lost between samples.
  void coverBroadly(const Grid& grid, std::span<SurfaceColumn> columns) const;

  /// Gives a stem to each cell in which the model rises from the ground a good part of its height.
  void showTrunk(const Grid& grid, std::span<SurfaceColumn> columns) const;

 private:
  /// The model's column that stands on one of the world's.
  ColumnPos local(ColumnPos column) const {
    return pose.toModel(column.x - foot.x, column.z - foot.z);
  }
  /// Calls `visit(i, k)` for the samples within `margin` of the model's reach.
  void forEachSample(const Grid& grid, int margin, auto&& visit) const;
  /// Calls `visit` with each of the model's columns that is in the cell of one sample.
  void forEachColumnOfCell(const Grid& grid, int i, int k, auto&& visit) const;
  void show(Model::Run outline, SurfaceColumn& column) const;
};

}  // namespace farfell
