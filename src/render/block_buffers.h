#pragma once

#include <memory>
#include <optional>

#include "mesh/block_mesh.h"
#include "render/gl.h"
#include "render/occlusion.h"

namespace farfell {

/// The indices of two triangles for each quad, which all meshes share.
class QuadIndices {
 public:
  static constexpr std::uint32_t kQuads = 1 << 14;  ///< As many as 16-bit indices reach.

  QuadIndices();
  const Buffer& buffer() const { return buffer_; }

 private:
  Buffer buffer_;
};

/// Stretches of one mesh's quads, gathered into a single draw call.
class QuadRuns {
 public:
  void add(std::uint32_t first, std::uint32_t end);
  bool empty() const { return counts_.empty(); }
  /// Draws and forgets them. Returns the number of quads.
  std::size_t draw();

 private:
  std::vector<GLsizei> counts_;
  std::vector<GLint> firstVertices_;
  std::vector<const void*> offsets_;
};

/// A BlockMesh in video memory: one interleaved buffer for its unblended quads, and one for each
/// of its sets of blended ones.
class BlockBuffers {
 public:
  BlockBuffers(BlockMesh mesh, const QuadIndices& indices);

  /// Its quads and clusters are gone; everything else is as it was given.
  const BlockMesh& layout() const { return layout_; }

  ClusterSet& clusters() { return clusters_; }

  void bindUnblended() const { glBindVertexArray(unblended_->array); }
  /// Draws one part's water and glass from back to front. The eye is in the units of the mesh.
  void drawBlended(int part, const glm::dvec3& eye);

 private:
  struct Vertices {
    Vertices(std::span<const Quad> quads, const Buffer& indices);
    VertexArray array;
    Buffer buffer;
  };
  struct Sorted {
    explicit Sorted(std::span<const Quad> quads) : vertices(quads, indices) {}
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
