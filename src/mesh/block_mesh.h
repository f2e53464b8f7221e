#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include <glm/ext/vector_uint3_sized.hpp>

#include "mesh/quad.h"

namespace farfell {

/// A box that grows to hold what it is given, in sixteenths relative to its mesh.
struct Bounds {
  glm::ivec3 low{std::numeric_limits<int>::max()};
  glm::ivec3 high{std::numeric_limits<int>::min()};

  bool empty() const { return low.x > high.x; }
  bool contains(const glm::ivec3& point) const {
    return !empty() && glm::clamp(point, low, high) == point;
  }
  void add(const glm::ivec3& point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  void add(const Bounds& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }
  void add(const Quad& quad) {
    for (const Vertex& vertex : quad) add(positionOf(vertex));
  }
};

/// A few neighbouring quads or triangles, which are tested for occlusion as one. They end where the
/// next cluster begins, so a list of clusters ends with an empty one.
struct Cluster {
  std::uint32_t first = 0;
  glm::u16vec3 low{0};
  glm::u16vec3 high{0};

  Bounds bounds() const { return {low, high}; }
};

/// Closes the last of the clusters, which reaches up to `end`.
inline void closeCluster(std::vector<Cluster>& clusters, const Bounds& bounds, std::size_t end) {
  clusters.back().low = bounds.low;
  clusters.back().high = bounds.high;
  clusters.push_back({static_cast<std::uint32_t>(end)});
}

/// Unblended quads that are drawn in the same way.
enum class Batch : std::uint8_t {
  Matte,
  Lustrous,  ///< Shines or glows.
  Leaves,    ///< The outside of a crown: cut out nearby, filled from afar.
  Core,      ///< The second layer of a crown, seen only through the holes in the first.
  Plants,
  Fittings,  ///< Doors, torches and their like: cut out, but still, and seen at any distance.
  Spills,    ///< Thin lava, whose slopes can be seen from any side.
  Skirt,     ///< Hangs from the edge of a far tile, to close the gap to another level of detail.
  Footing,   ///< Goes on from the skirt to the floor of the world, to close the caves of a chunk.
};
inline constexpr int kBatchCount = static_cast<int>(Batch::Footing) + 1;

Batch batchOf(Block block);
/// A cube or a pane of it.
inline bool isGlass(Block block) { return formOf(typeOf(block).base) == Form::Glass; }

/// Quads are ordered by batch, then by facing. Plants and spills are all filed as facing up.
constexpr int bucketOf(Batch batch, Face face) {
  return static_cast<int>(batch) * static_cast<int>(kFaces.size()) + indexOf(face);
}
inline constexpr int kBucketCount = kBatchCount * static_cast<int>(kFaces.size());

/// A stretch of quads that is culled as one.
struct MeshPart {
  Bounds bounds;  ///< Without any footing.
  /// Bucket n is the clusters from starts[n] up to starts[n + 1].
  std::array<std::uint32_t, kBucketCount + 1> starts{};
};

/// The places where sight can enter or leave the sunless space of one section.
struct Cave {
  Bounds space;
  Bounds daylit;                               ///< The rest of the section's open space.
  Bounds mouth;                                ///< Where it meets space that sky light reaches.
  std::array<Bounds, kFaces.size()> openings;  ///< Where it goes on in the next section.
  /// Where it stops at the side of the section, so that its walls there belong to the next.
  std::array<Bounds, kFaces.size()> ends;
  MeshPart walls;
};

/// Water and glass, which must be drawn from back to front.
struct BlendedQuads {
  std::vector<Quad> quads;
  Bounds bounds;
  /// Every quad is horizontal, so height alone orders them and they may be of any size.
  /// Otherwise each lies within one block.
  bool level = true;
};

/// Everything that the block shaders draw of a chunk or a far tile.
struct BlockMesh {
  std::vector<Quad> quads;
  std::vector<Cluster> clusters{Cluster{}};
  /// What the sky lights: one part for a chunk, and one for each quarter of a far tile.
  std::vector<MeshPart> outdoors;
  /// By section.
  std::vector<Cave> caves;
  /// One for each of `outdoors`.
  std::vector<BlendedQuads> blended;
};

}  // namespace farfell
