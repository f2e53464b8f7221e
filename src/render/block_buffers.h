#pragma once

#include <memory>
#include <optional>

#include "mesh/block_mesh.h"
#include "render/gl.h"
#include "render/occlusion.h"

namespace farfell {

/// Stretches of one mesh's quads, gathered into a single draw call.
class QuadRuns {
 public:
  QuadRuns();

  void add(std::uint32_t first, std::uint32_t end) {
    if (empty() || runs_.back().end != first) runs_.push_back({first, end});
    runs_.back().end = end;
  }
  bool empty() const { return runs_.empty(); }
  /// Draws them from the bound vertex array, and forgets them. Returns the number of quads.
  std::size_t draw();

 private:
  struct Run {
    std::uint32_t first;
    std::uint32_t end;
  };

  void drawInOrder();
  void drawScattered(std::size_t quads);

  std::vector<Run> runs_;
  Buffer inOrder_;  ///< The indices of as many quads as 16 bits reach.
  Buffer scattered_;
  std::vector<std::uint32_t> indices_;
};

/// A BlockMesh in video memory: one interleaved buffer for its unblended quads, and one for each
/// of its sets of blended ones.
class BlockBuffers {
 public:
  /// If it is to be `sifted`, its quads are kept track of one by one.
  BlockBuffers(BlockMesh mesh, bool sifted);

  /// Its quads and clusters are gone; everything else is as it was given.
  const BlockMesh& layout() const { return layout_; }

  ClusterSet& clusters() { return clusters_; }

  void bindUnblended() const { glBindVertexArray(unblended_->array); }
  /// Draws one part's water and glass from back to front. The eye is in the units of the mesh.
  void drawBlended(int part, const glm::dvec3& eye);

 private:
  struct Vertices {
    explicit Vertices(std::span<const Quad> quads);
    VertexArray array;
    Buffer buffer;
  };
  struct Sorted {
    explicit Sorted(std::span<const Quad> quads) : vertices(quads) {}
    Buffer indices;
    Vertices vertices;
    std::optional<glm::ivec3> point;
  };

  BlockMesh layout_;
  ClusterSet clusters_;
  std::unique_ptr<Vertices> unblended_;
  std::array<std::unique_ptr<Sorted>, 4> blended_;
};

}  // namespace farfell
