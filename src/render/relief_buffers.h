#pragma once

#include "mesh/relief_mesh.h"
#include "render/gl.h"
#include "render/occlusion.h"

namespace farfell {

/// A ReliefMesh in video memory.
class ReliefBuffers {
 public:
  explicit ReliefBuffers(const ReliefMesh& mesh);

  const ReliefMesh::Quarter& quarter(int n) const { return quarters_[n]; }
  ClusterSet& clusters() { return clusters_; }
  /// Where the indices of the skirts begin.
  std::size_t firstSkirtIndex() const { return clusters_.clusters.back().first; }
  int texels() const { return texels_; }

  /// Binds the vertices, and the pictures to units 0 and 1.
  void bind() const;
  /// One quarter's triangles alone, for a shadow.
  void drawSheet(int quarter) const;

 private:
  std::array<ReliefMesh::Quarter, 4> quarters_;
  ClusterSet clusters_;
  int texels_;
  VertexArray array_;
  Buffer points_;
  Buffer indices_;
  Texture colours_;
  Texture shapes_;
};

}  // namespace farfell
