#include "mesh/block_mesh.h"

namespace farfell {

Batch batchOf(Block block) {
  const BlockType& type = typeOf(block);
  if (type.form == Form::Leaves) return Batch::Leaves;
  if (isPlant(block)) return Batch::Plants;
  return type.shine.strength > 0 || type.glows() ? Batch::Lustrous : Batch::Matte;
}

MeshPart PartBuilder::finish(std::vector<Quad>& quads) {
  MeshPart part;
  part.starts[0] = static_cast<std::uint32_t>(quads.size());
  for (int n = 0; n < kBucketCount; ++n) {
    if (n < bucketOf(Batch::Footing, kFaces.front()))
      for (const Quad& quad : buckets_[n]) part.bounds.add(quad);
    quads.insert(quads.end(), buckets_[n].begin(), buckets_[n].end());
    buckets_[n].clear();
    part.starts[n + 1] = static_cast<std::uint32_t>(quads.size());
  }
  return part;
}

}  // namespace farfell
