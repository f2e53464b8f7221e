#include "mesh/fluid_surface.h"

#include "voxel/partitions.h"

namespace farfell {
namespace {

constexpr BlockPos kUp{0, 1, 0};

int brimOf(Form fluid) { return fluid == Form::Water ? kSixteenths - kWaterDip : kSixteenths; }

/// The height of a cell's fluid where that is flat, which thin fluid is only beneath more of it.
std::optional<int> flatHeight(Block block, Block above) {
  if (formOf(above) == formOf(block)) return kSixteenths;
  if (isThin(block)) return std::nullopt;
  return dipsBeneath(above) ? brimOf(formOf(block)) : kSixteenths;
}

}  // namespace

int surfaceAt(const Neighbourhood& blocks, const BlockPos& edge, Form fluid) {
  constexpr int kSteps = Pose::kThinnest + 1;
  std::optional<int> flat;
  int steps = 0;
  int cells = 0;
  for (int n = 0; n < 4; ++n) {
    const BlockPos pos = edge - BlockPos{n & 1, 0, n >> 1};
    const Block block = blocks.at(pos);
    // A dry cell draws the edge of a spill down, and a bank does not.
    cells += isSolid(block) ? 0 : 1;
    if (formOf(block) != fluid) continue;
    if (const auto height = flatHeight(block, blocks.at(pos + kUp)))
      flat = std::min(flat.value_or(kSixteenths), *height);
    steps += kSteps - poseOf(block).level;
  }
  // Slopes meet flat fluid at its height, so that seas never need to tilt.
  if (flat) return *flat;
  const int whole = kSteps * std::max(cells, 1);
  return std::max((brimOf(fluid) * steps + whole / 2) / whole, 1);
}

void lowerToSurface(QuadSketch& sketch, const Neighbourhood& blocks, const BlockPos& pos) {
  const auto face = static_cast<Face>(sketch.facing);
  if (face == Face::Down) return;
  const Block block = blocks.at(pos);
  const Form fluid = formOf(block);
  const std::optional<int> flat = flatHeight(block, blocks.at(pos + kUp));
  const bool falls = face != Face::Up && formOf(blocks.at(pos + normalOf(face) - kUp)) == fluid;
  for (int n = 0; n < 4; ++n) {
    glm::ivec3& corner = sketch.corners[n];
    const BlockPos edge = corner / kSixteenths - kUp;
    if (face == Face::Up || (n & 2) != 0)
      corner.y -= kSixteenths - (flat ? *flat : surfaceAt(blocks, edge, fluid));
    else if (falls && surfaceAt(blocks, edge, fluid) == brimOf(fluid))
      corner.y -= kSixteenths - brimOf(fluid);
  }
}

}  // namespace farfell
