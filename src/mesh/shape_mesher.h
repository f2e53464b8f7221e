#pragma once

#include <unordered_map>

#include "mesh/chunk_work.h"
#include "mesh/shape_model.h"

namespace farfell {

/// Meshes the blocks that are made of boxes: slabs, stairs, fences, panes, doors, torches and so
/// on.
class ShapeMesher {
 public:
  explicit ShapeMesher(ChunkWork& work) : work_(work) {}

  void add(const BlockPos& pos, Block block);

 private:
  const ShapeModel& modelAt(const BlockPos& pos, Block block);
  bool isHidden(const BlockPos& pos, Block block, const Facet& facet);
  void addFacet(const BlockPos& pos, Block block, const Facet& facet);

  ChunkWork& work_;
  std::unordered_map<unsigned long, ShapeModel> models_;  ///< By block and joins.
};

}  // namespace farfell
