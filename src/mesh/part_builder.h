#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "mesh/block_mesh.h"

namespace farfell {

/// Gathers the quads of some MeshParts in any order, and then files them in buckets and clusters.
class PartBuilder {
 public:
  void add(Batch batch, Face face, const Quad& quad, int part = 0) {
    Bounds bounds;
    bounds.add(quad);
    place(batch, face, bounds, part) = quad;
  }
  /// Where to write a quad whose bounds are known already.
  Quad& place(Batch batch, Face face, const Bounds& bounds, int part) {
    if (count_ == capacity_) [[unlikely]]
      grow();
    Entry& entry = entries_[count_++];
    // A cluster is the quads that start in one box, 8×4×8 blocks in a chunk. The upper ones
    // come first, because they are the likelier to hide the others.
    const glm::uvec3 box = glm::uvec3{bounds.low} / (glm::uvec3{8, 4, 8} * unsigned{kSixteenths});
    const std::uint32_t cluster = ((kWorldHeight / 4 - box.y) * kAcross + box.z) * kAcross + box.x;
    keys_[count_ - 1] = (part * kBucketCount + bucketOf(batch, face)) << kClusterBits | cluster;
    entry.extent = {packed(bounds.low), packed(glm::ivec3{kFar}) - packed(bounds.high)};
    return entry.quad;
  }

  /// Moves the quads to the end of the mesh, and is then ready for more.
  std::vector<MeshPart> finish(BlockMesh& mesh, int parts = 1);

 private:
  static constexpr int kAcross = kChunkWidth / 8 + 1;  ///< Faces on the far side start a box too.
  static constexpr int kClusterBits = 16;
  static constexpr std::int16_t kFar = 0x7fff;

  struct alignas(64) Entry {
    Quad quad;
    /// The low corner, and then kFar less the high one, so that one minimum joins two boxes.
    std::array<std::uint64_t, 2> extent;
  };

  static std::uint64_t packed(const glm::uvec3& point) {
    return point.x | point.y << 16 | std::uint64_t{point.z} << 32;
  }
  void grow();

  // Not vectors, which would clear each entry and keep a count for each array.
  std::unique_ptr<Entry[]> entries_;
  std::unique_ptr<std::uint32_t[]> keys_;  ///< Part and bucket, then cluster.
  std::size_t count_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace farfell
