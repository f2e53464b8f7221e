#include "mesh/block_mesh.h"

#include <utility>

#include "mesh/shape_model.h"

namespace farfell {

Batch batchOf(Block block) {
  const BlockType& type = typeOf(block);
  if (type.form == Form::Leaves) return Batch::Leaves;
  if (isPlant(block)) return Batch::Plants;
  if (isModelled(type.base)) return Batch::Fittings;
  return type.shine.strength > 0 || type.glows() ? Batch::Lustrous : Batch::Matte;
}

MeshPart PartBuilder::finish(BlockMesh& mesh) {
  MeshPart part;
  part.starts[0] = static_cast<std::uint32_t>(mesh.clusters.size() - 1);
  for (int n = 0; n < kBucketCount; ++n) {
    const Bounds bounds = moveInClusters(buckets_[n], mesh);
    if (n < bucketOf(Batch::Footing, kFaces.front())) part.bounds.add(bounds);
    part.starts[n + 1] = static_cast<std::uint32_t>(mesh.clusters.size() - 1);
  }
  return part;
}

Bounds PartBuilder::moveInClusters(std::vector<Quad>& quads, BlockMesh& mesh) {
  // A cluster is the quads that start in one box, 8×4×8 blocks in a chunk. The upper ones
  // come first, because they are the likelier to hide the others.
  constexpr int kIndexBits = 32;
  order_.clear();
  for (const Quad& quad : quads) {
    const glm::uvec3 cube =
        glm::min(positionOf(quad[0]), positionOf(quad[2])) / (glm::ivec3{8, 4, 8} * kSixteenths);
    const std::uint64_t key = ((128 - cube.y) * 5 + cube.z) * 5 + cube.x;
    order_.push_back(key << kIndexBits | order_.size());
  }
  std::ranges::sort(order_);

  Bounds all;
  Bounds cluster;
  for (std::size_t n = 0; n < order_.size(); ++n) {
    cluster.add(mesh.quads.emplace_back(quads[static_cast<std::uint32_t>(order_[n])]));
    if (n + 1 < order_.size() && order_[n + 1] >> kIndexBits == order_[n] >> kIndexBits) continue;
    closeCluster(mesh.clusters, cluster, mesh.quads.size());
    all.add(std::exchange(cluster, {}));
  }
  quads.clear();
  return all;
}

}  // namespace farfell
