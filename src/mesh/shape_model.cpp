#include "mesh/shape_model.h"

#include <bit>

#include "mesh/block_mesh.h"
#include "voxel/partitions.h"

namespace farfell {
namespace {

unsigned bitsBetween(int low, int high) { return (1U << high) - (1U << low); }

}  // namespace

ShapeModel::ShapeModel(Block block, const Joins& joins) {
  const std::vector<ShapeBox> boxes = boxesOf(block, joins);
  for (const Face face : kFaces) {
    sides_[indexOf(face)] = stencilOf(boxes, face, isPositive(face) ? kSixteenths : 0);
    unsigned depths = 0;
    for (const ShapeBox& box : boxes) depths |= 1U << Facet{face, box}.depth();
    for (; depths != 0; depths &= depths - 1) {
      const int depth = std::countr_zero(depths);
      Stencil surface = stencilOf(boxes, face, depth);
      const Stencil hidden = stencilOf(boxes, opposite(face), depth);
      // An opaque post is cheaper whole than cut around its rails, but glass would show the joint.
      if (!isPartition(block))
        for (int row = 0; row < kSixteenths; ++row) surface[row] &= ~hidden[row];
      addFacets(face, depth, surface, hidden);
    }
  }
}

ShapeModel::Stencil ShapeModel::stencilOf(const std::vector<ShapeBox>& boxes, Face face,
                                          int depth) {
  const auto [u, v] = axesOf(face);
  Stencil stencil{};
  for (const ShapeBox& box : boxes)
    if (Facet{face, box}.depth() == depth)
      for (int row = box.low[v]; row < box.high[v]; ++row)
        stencil[row] |= bitsBetween(box.low[u], box.high[u]);
  return stencil;
}

/// Covers the stencil with rectangles, and trims each to the part of it that shows.
void ShapeModel::addFacets(Face face, int depth, Stencil left, const Stencil& hidden) {
  const auto [u, v] = axesOf(face);
  for (int first = 0; first < kSixteenths; ++first) {
    while (left[first] != 0) {
      const unsigned run = left[first] & ~(left[first] + (left[first] & -left[first]));
      Bounds shown;
      for (int row = first; row < kSixteenths && (left[row] & run) == run; ++row) {
        left[row] &= ~run;
        const unsigned open = run & ~hidden[row];
        if (open == 0) continue;
        glm::ivec3 point{depth};
        point[u] = std::countr_zero(open), point[v] = row;
        shown.add(point);
        point[u] = static_cast<int>(std::bit_width(open)), point[v] = row + 1;
        shown.add(point);
      }
      if (!shown.empty()) facets_.push_back({face, {shown.low, shown.high}});
    }
  }
}

bool ShapeModel::covers(const Facet& neighbours) const {
  const auto [u, v] = axesOf(neighbours.face);
  const ShapeBox& box = neighbours.box;
  const Stencil& side = sides_[indexOf(opposite(neighbours.face))];
  const unsigned run = bitsBetween(box.low[u], box.high[u]);
  return std::all_of(side.begin() + box.low[v], side.begin() + box.high[v],
                     [run](unsigned row) { return (row & run) == run; });
}

}  // namespace farfell
