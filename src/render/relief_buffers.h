#pragma once

#include "mesh/relief_mesh.h"
#include "render/gl.h"

namespace farfell {

/// A ReliefMesh in video memory.
class ReliefBuffers {
 public:
  explicit ReliefBuffers(const ReliefMesh& mesh);

  const ReliefMesh::Quarter& quarter(int n) const { return quarters_[n]; }
  int texels() const { return texels_; }

  /// Binds the vertices, and the pictures to units 0 and 1.
  void bind() const;

 private:
  std::array<ReliefMesh::Quarter, 4> quarters_;
  int texels_;
  VertexArray array_;
  Buffer points_;
  Buffer indices_;
  Texture colours_;
  Texture shapes_;
};

}  // namespace farfell
