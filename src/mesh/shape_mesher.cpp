#include "mesh/shape_mesher.h"

#include "mesh/fitting_picture.h"

namespace farfell {
namespace {

/// The light at a point of a cell's side, which is given in sixteenths along `u` and `v`.
Shade shadeBetween(const Shades& corners, int u, int v) {
  constexpr int kWhole = kSixteenths * kSixteenths;
  constexpr int kTwelfths = 12;  // Any number of samples divides it.
  const std::array weights{(kSixteenths - u) * (kSixteenths - v), u * (kSixteenths - v),
                           (kSixteenths - u) * v, u * v};
  glm::uvec4 levels{0};
  std::uint32_t occlusion = kWhole / 2;
  for (int n = 0; n < 4; ++n) {
    if (weights[n] == kWhole) return corners[n];
    levels += lightSumsOf(corners[n]) * (weights[n] * kTwelfths / samplesOf(corners[n]));
    occlusion += weights[n] * occlusionOf(corners[n]);
  }
  constexpr std::uint32_t kUnit = kWhole * kTwelfths / 4;
  std::uint32_t sums = 0;
  for (int n = 0; n < 4; ++n) sums |= (levels[n] + kUnit / 2) / kUnit << n * kLightSumBits;
  return shadeOf(sums, 4, occlusion / kWhole);
}

}  // namespace

void ShapeMesher::add(const BlockPos& pos, Block block) {
  for (const Facet& facet : modelAt(pos, block).facets())
    if (!isHidden(pos, block, facet)) addFacet(pos, block, facet);
}

const ShapeModel& ShapeMesher::modelAt(const BlockPos& pos, Block block) {
  const Joins joins = joinsOf(block, [&](Face side) { return work_.at(pos + normalOf(side)); });
  const unsigned long key = indexOf(block) << 10 | static_cast<int>(joins.bend) << 7 |
                            (joins.post ? 1 << 6 : 0) | joins.sides.to_ulong();
  return models_.try_emplace(key, block, joins).first->second;
}

bool ShapeMesher::isHidden(const BlockPos& pos, Block block, const Facet& facet) {
  if (!facet.isFlush()) return false;
  const BlockPos next = pos + normalOf(facet.face);
  if (work_.inChunk(next).y < 0 || work_.light.obstacles.opaque.has(work_.inChunk(next)))
    return true;
  // What can be seen through hides only its own kind.
  const Block other = work_.at(next);
  if (!isPartition(other) && typeOf(other).base != typeOf(block).base) return false;
  return !isModelled(other) || modelAt(next, other).covers(facet);
}

void ShapeMesher::addFacet(const BlockPos& pos, Block block, const Facet& facet) {
  const glm::ivec3 origin = work_.inChunk(pos) * kSixteenths;
  QuadSketch sketch = work_.sketch(block, facet.face, pos, facet.box);

  // A flush facet is lit as the side of a cube there would be, and any other from its own cell.
  const BlockPos front = facet.isFlush() ? pos + normalOf(facet.face) : pos;
  Shades corners = work_.smooth.across(front, facet.face);
  // The frame around a door or pane would darken all four corners, and so the whole of it.
  if (!isPartition(block))
    for (Shade& shade : corners) shade = withOcclusion(shade, 0);

  const Batch batch = batchOf(block);
  const auto [u, v] = axesOf(facet.face);
  for (int n = 0; n < 4; ++n) {
    const glm::ivec3 point = sketch.corners[n] - origin;
    sketch.shades[n] = shadeBetween(corners, point[u], point[v]);
    if (batch == Batch::Fittings)
      sketch.tints[n] = fittingTint(texelOfFitting(block, facet, point), typeOf(block).glows());
  }
  if (isGlass(block)) return work_.addBlended(sketch);
  work_.add(batch, facet.face, sketch, front);
}

}  // namespace farfell
