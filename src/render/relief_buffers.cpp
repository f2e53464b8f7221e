#include "render/relief_buffers.h"

namespace farfell {

ReliefBuffers::ReliefBuffers(const ReliefMesh& mesh)
    : quarters_(mesh.quarters),
      clusters_(mesh.clusters),
      texels_(mesh.texels),
      colours_(makeTexture(glm::ivec2{texels_}, mesh.colours.data(), GL_LINEAR)),
      shapes_(makeTexture(glm::ivec2{texels_}, mesh.shapes.data(), GL_LINEAR)) {
  glBindVertexArray(array_);
  std::vector<std::uint16_t> indices = mesh.indices;
  indices.insert(indices.end(), mesh.skirtIndices.begin(), mesh.skirtIndices.end());
  fillBuffer<std::uint16_t>(GL_ELEMENT_ARRAY_BUFFER, indices_, indices);
  fillBuffer(GL_ARRAY_BUFFER, points_, std::span{mesh.points});
  glEnableVertexAttribArray(0);
  glVertexAttribIPointer(0, 4, GL_UNSIGNED_SHORT, sizeof(ReliefMesh::Point), nullptr);
}

void ReliefBuffers::drawSheet(int quarter) const {
  const std::uint32_t first = clusters_.clusters[quarters_[quarter].firstCluster].first;
  const std::uint32_t end = clusters_.clusters[quarters_[quarter].endCluster].first;
  glBindVertexArray(array_);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(end - first), GL_UNSIGNED_SHORT,
                 byteOffset(first * sizeof(std::uint16_t)));
}

void ReliefBuffers::bind() const {
  glBindVertexArray(array_);
  bindTexture(0, GL_TEXTURE_2D, colours_);
  bindTexture(1, GL_TEXTURE_2D, shapes_);
}

}  // namespace farfell
