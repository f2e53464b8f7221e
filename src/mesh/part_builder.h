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
  // A cluster is the quads whose low corners lie in one box, 4 blocks each way in a chunk: small
  // enough to hide behind a crown, and still cheaper to test than to draw. The upper boxes come
  // first, because they are the likelier to hide the others.
  static constexpr int kWidthShift = 6;
  static constexpr int kHeightShift = 6;
  static constexpr int kBoxesAcross = (kChunkWidth * kSixteenths >> kWidthShift) + 1;
  static constexpr int kBoxesHigh = 1 << (Vertex::kColourShift - kHeightShift);  ///< Above any Y.
  static constexpr int kClusterBits = 16;
  static_assert((kBoxesHigh + 1) * kBoxesAcross * kBoxesAcross < 1 << (kClusterBits - 1));
  static constexpr std::int16_t kFar = 0x7fff;

  struct alignas(64) Entry {
    Quad quad;
    /// The low corner, and then kFar less the high one, so that one minimum joins two boxes. Each
    /// is X, Y, Z and zero.
    std::array<std::int16_t, 8> extent;
  };

  void add(Batch batch, Face face, const Quad& quad, int part = 0) {
    Bounds bounds;
    bounds.add(quad);
    add(batch, face, quad, part, bounds);
  }
  void add(Batch batch, Face face, const Quad& quad, int part, const Bounds& bounds) {
    const glm::i16vec3 low{bounds.low};
    const glm::i16vec3 high{int{kFar} - bounds.high};
    const Room room = roomFor(1);
    *room.entries = {quad, {low.x, low.y, low.z, 0, high.x, high.y, high.z, 0}};
    const int cluster =
        ((kBoxesHigh - (low.y >> kHeightShift)) * kBoxesAcross + (low.z >> kWidthShift)) *
            kBoxesAcross +
        (low.x >> kWidthShift);
    *room.places = (part * kBucketCount + bucketOf(batch, face)) << kClusterBits | cluster;
    keep(1);
  }

  /// For adding many at once: ask for room, fill it, and say how much of that to keep.
  struct Room {
    Entry* entries;
    std::uint32_t* places;  ///< Part and bucket, then cluster.
  };
  Room roomFor(std::size_t count) {
    while (count_ + count > capacity_) grow();
    return {&entries_[count_], &places_[count_]};
  }
  void keep(std::size_t count) { count_ += count; }

  /// Moves the quads to the end of the mesh, and is then ready for more.
  std::vector<MeshPart> finish(BlockMesh& mesh, int parts = 1);

 private:
  void grow();

  // Not vectors, which would clear their room.
  std::unique_ptr<Entry[]> entries_;
  std::unique_ptr<std::uint32_t[]> places_;
  std::size_t count_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace farfell
