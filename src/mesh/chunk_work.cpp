#include "mesh/chunk_work.h"

namespace farfell {

void ChunkWork::beginSection(int number) {
  section_ = &blocks.centre().sections()[number];
  baseY_ = number * kSectionHeight;
  smooth.beginSection(baseY_);
}

QuadSketch ChunkWork::sketch(Block block, Face face, const BlockPos& pos,
                             const ShapeBox& box) const {
  QuadSketch sketch{.layer = layerOf(block, face), .turns = turnsOf(block, face)};
  const glm::ivec3 origin = inChunk(pos) * kSixteenths;
  sketch.placeOn(face, origin + box.low, origin + box.high);
  if (typeOf(block).tint != Tint::None)
    for (int n = 0; n < 4; ++n)
      sketch.tints[n] = tints.at(block, (sketch.corners[n] + kSixteenths / 2) / kSixteenths);
  return sketch;
}

void ChunkWork::markShores() {
  const WideBits& water = light.obstacles.water;
  if (!water.anyNear(baseY_)) return;
  for (std::size_t top = 0; top < faces.count; ++top) {
    const BlockPos pos = inChunk(faces.keys[top].pos());
    for (int n = 0; n < 4; ++n) {
      const WideRow pair = WideRow{3} << (pos.x + (n & 1) + kMargin - 1);
      WideRow surface = 0;
      WideRow land = 0;
      for (const int z : {pos.z + (n >> 1) - 1, pos.z + (n >> 1)}) {
        surface |= water.row(pos.y, z) & ~water.row(pos.y + 1, z);
        land |= light.obstacles.opaque.row(pos.y, z);
      }
      Shade& shade = faces.shades[top][n];
      shade = withShore(shade, (surface & pair) != 0 && (land & pair) != 0);
    }
  }
}

void ChunkWork::finish(BlockMesh& mesh) {
  const std::vector<MeshPart> all = parts.finish(mesh, 1 + static_cast<int>(mesh.caves.size()));
  mesh.outdoors = {all.front()};
  for (std::size_t n = 0; n < mesh.caves.size(); ++n) mesh.caves[n].walls = all[n + 1];
  mesh.blended.push_back(std::move(blended));
}

}  // namespace farfell
