#include "render/relief_pass.h"

#include <glm/gtc/type_ptr.hpp>

namespace farfell {

ReliefPass::ReliefPass(const ShaderFolder& shaders)
    : program_(shaders, "relief.vert", "relief.frag", {"colours", "shapes"}) {
  const Shine water = typeOf(Block::Water).shine;
  program_.use();
  glUniform2f(program_.uniform("waterFinish"), water.exponent, water.strength);
}

std::size_t ReliefPass::draw(const DrawList& list) const {
  program_.use();
  const GLint origin = program_.uniform("origin");
  const GLint texels = program_.uniform("texels");
  const GLint skirtDepth = program_.uniform("skirtDepth");
  const ReliefBuffers* bound = nullptr;
  std::size_t indices = 0;
  const auto draw = [&](const ReliefMesh::Stretch& stretch) {
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(stretch.indexCount), GL_UNSIGNED_SHORT,
                   byteOffset(stretch.firstIndex * sizeof(std::uint16_t)));
    indices += stretch.indexCount;
  };
  for (const auto& [buffers, placing, piece] : list.reliefs) {
    if (std::exchange(bound, buffers) != buffers) {
      buffers->bind();
      glUniform4fv(origin, 1, glm::value_ptr(placing.origin));
      glUniform1f(texels, static_cast<float>(buffers->texels()));
    }
    const ReliefMesh::Quarter& quarter = buffers->quarter(piece.part);
    draw(quarter.sheet);
    for (const Face face : kSides) {
      const bool seam = piece.seams[indexOf(face)];
      const bool outer = (piece.part >> axisOf(face) / 2 & 1) == (isPositive(face) ? 1 : 0);
      const ViewBox box = placing.boxOf(quarter.bounds);
      const bool facesEye =
          isPositive(face) ? box.high[axisOf(face)] < 0 : box.low[axisOf(face)] > 0;
      if (!facesEye || !(seam || outer)) continue;
      glUniform1f(skirtDepth, ReliefMesh::skirtDepth(piece.tile.span(), seam));
      draw(quarter.skirts[indexOf(face)]);
    }
  }
  return indices / 3;
}

}  // namespace farfell
