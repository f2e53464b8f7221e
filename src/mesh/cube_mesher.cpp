#include "mesh/cube_mesher.h"

#include <vector>

#include "mesh/cube_packing.h"
#include "mesh/exposure.h"

namespace farfell {
namespace {

CubeLook lookOf(Block block, Face face, bool varied) {
  const bool core = varied && formOf(block) == Form::Leaves;
  const bool riser = varied && !core;
  const TextureLayer layer =
      core ? filledLayerOf(block, face) : layerOf(block, pictureFor(block, face, riser));
  const Batch batch = core ? Batch::Core : batchOf(block);
  static_assert(Batch::Core < Batch{4}, "cubes' batches must fit two bits");
  const VertexColour colour = isPaint(block) ? narrowed(colourOfPaint(block)) : kWhite;
  const auto at = [](auto value, int shift) { return static_cast<std::uint32_t>(value) << shift; };
  return {at(layer, 0) | at(turnsOf(block, face), CubeLook::kTurnsShift) |
          at(riser, CubeLook::kRiserShift) | (at(batch, 0) & 3) << CubeLook::kBatchShift |
          at(typeOf(block).tint, CubeLook::kTintShift) | at(colour, CubeLook::kColourShift)};
}

/// Sets `looks` to the usual and the varied look of one side of each block.
template <Face Side>
void findLooks(std::span<const Block> blocks, std::vector<CubeLook>& looks) {
  const auto bothOf = [](Block block) {
    return std::array{lookOf(block, Side, false), lookOf(block, Side, true)};
  };
  static const auto kByRow = [&] {
    std::vector<std::array<CubeLook, 2>> all;
    for (std::size_t row = 0; row < kBlockTable.size(); ++row)
      all.push_back(bothOf(blockInRow(row)));
    return all;
  }();
  for (auto look = looks.begin(); const Block block : blocks)
    look = std::ranges::copy(isPaint(block) ? bothOf(block) : kByRow[indexOf(block)], look).out;
}

}  // namespace

void meshCubes(ChunkWork& work, MeshOptions options) {
  const Section& section = work.section();
  const CubeExposure exposure{work.light.obstacles, work.baseY(), options.cores};
  work.smooth.prepare(exposure.shown);
  std::vector<CubeLook> looks(2 * section.palette().size());
  forEachFace([&](auto side) {
    work.faces.list<side>(section, exposure.shown[indexOf(side)], exposure.varied[indexOf(side)],
                          work.smooth);
    if (work.faces.count == 0) return;
    if (side == Face::Up && options.wavy) work.markShores();
    work.faces.merge<side>();
    findLooks<side>(section.palette(), looks);
    packCubes(work, side, looks);
  });
}

}  // namespace farfell
