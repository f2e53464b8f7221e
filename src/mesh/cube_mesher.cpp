#include "mesh/cube_mesher.h"

#include "mesh/exposure.h"

namespace farfell {
namespace {

/// How one side of a block is drawn.
struct Look {
  TextureLayer layer{};
  std::uint8_t turns = 0;
  bool riser = false;
  Batch batch = Batch::Matte;
  Tint tint = Tint::None;
};

Look lookOf(Block block, Face face, bool varied) {
  const Tint tint = typeOf(block).tint;
  if (varied && formOf(block) == Form::Leaves)
    return {.layer = filledLayerOf(block, face), .batch = Batch::Core, .tint = tint};
  return {layerOf(block, pictureFor(block, face, varied)),
          static_cast<std::uint8_t>(turnsOf(block, face)), varied, batchOf(block), tint};
}

/// By row of the block table, then by whether the face is varied.
template <Face Side>
std::span<const std::array<Look, 2>> looks() {
  static const auto kLooks = [] {
    std::vector<std::array<Look, 2>> all(kBlockTable.size());
    for (std::size_t row = 0; row < all.size(); ++row)
      all[row] = {lookOf(blockInRow(row), Side, false), lookOf(blockInRow(row), Side, true)};
    return all;
  }();
  return kLooks;
}

template <Face Side>
[[gnu::flatten]] void meshSide(ChunkWork& work, const CubeExposure& exposure, MeshOptions options) {
  const Section& section = work.section();
  const std::span faces = work.faces.list<Side>(section, exposure.shown[indexOf(Side)],
                                                exposure.varied[indexOf(Side)], work.smooth);
  if (Side == Face::Up && options.wavy) work.markShores(faces);

  const std::span table = looks<Side>();
  for (const std::uint32_t n : work.faces.merge<Side>(faces)) {
    const ListedFace& face = faces[n];
    const Block block = face.blockIn(section);
    const Look look =
        table[std::min<std::size_t>(indexOf(block), table.size() - 1)][face.isVaried()];
    const BlockPos front = face.pos() + normalOf(Side);
    const BlockPos low = work.inChunk(isPositive(Side) ? front : face.pos());
    const std::array corners{low, low + alongFace(Side, {face.width, 0}),
                             low + alongFace(Side, {0, face.height}),
                             low + alongFace(Side, {face.width, face.height})};

    QuadSketch sketch{.shades = face.shades,
                      .layer = look.layer,
                      .facing = indexOf(Side),
                      .turns = look.turns,
                      .riser = look.riser};
#pragma GCC unroll 4
    for (int corner = 0; corner < 4; ++corner) {
      sketch.corners[corner] = corners[corner] * kSixteenths;
      sketch.tints[corner] = work.tints.at(block, look.tint, corners[corner]);
    }
    sketch.packInto(work.parts.place(look.batch, Side, {sketch.corners[0], sketch.corners[3]},
                                     work.partAt(front)));
  }
}

}  // namespace

void meshCubes(ChunkWork& work, MeshOptions options) {
  const CubeExposure exposure{work.light.obstacles, work.baseY(), options.cores};
  work.smooth.prepare(exposure.shown);
  forEachFace([&](auto side) { meshSide<side>(work, exposure, options); });
}

}  // namespace farfell
