#pragma once

#include <array>
#include <vector>

#include "voxel/shape.h"

namespace farfell {

/// Is made of boxes that are smaller than its cell.
inline bool isModelled(Block block) {
  return formOf(block) == Form::Shaped || formOf(block) == Form::Fixture;
}

/// A rectangle of a shape's surface: one side of a box.
struct Facet {
  Face face = Face::Up;
  ShapeBox box;

  /// In sixteenths along the face's axis.
  int depth() const { return (isPositive(face) ? box.high : box.low)[axisOf(face)]; }
  /// Lies on the side of the cell.
  bool isFlush() const { return depth() == (isPositive(face) ? kSixteenths : 0); }
};

/// The surface of a block's boxes, in few rectangles and with none that is hidden inside it.
class ShapeModel {
 public:
  ShapeModel(Block block, const Joins& joins);

  const std::vector<Facet>& facets() const { return facets_; }
  /// Whether it lies against the whole of a flush facet of its neighbour.
  bool covers(const Facet& neighbours) const;

 private:
  /// Sixteenths of one plane: a row for each along a face's `v`, and a bit for each along its `u`.
  using Stencil = std::array<unsigned, kSixteenths>;

  static Stencil stencilOf(const std::vector<ShapeBox>& boxes, Face face, int depth);
  void addFacets(Face face, int depth, Stencil left, const Stencil& hidden);

  std::vector<Facet> facets_;
  std::array<Stencil, kFaces.size()> sides_{};
};

}  // namespace farfell
