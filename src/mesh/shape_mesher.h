#pragma once

#include <unordered_map>

#include "mesh/chunk_quads.h"
#include "mesh/chunk_survey.h"
#include "mesh/shape_model.h"

namespace farfell {

/// Meshes the blocks that are made of boxes: slabs, stairs, fences, panes, doors, torches and so
/// on.
class ShapeMesher {
 public:
  ShapeMesher(ChunkSurvey& survey, ChunkQuads& quads) : survey_(survey), quads_(quads) {}

  void add(const BlockPos& pos);

 private:
  const ShapeModel& modelAt(const BlockPos& pos, Block block);
  bool isHidden(const BlockPos& pos, Block block, const Facet& facet);
  void addFacet(const BlockPos& pos, Block block, const Facet& facet);

  ChunkSurvey& survey_;
  ChunkQuads& quads_;
  std::unordered_map<unsigned long, ShapeModel> models_;  ///< By block and joins.
};

}  // namespace farfell
