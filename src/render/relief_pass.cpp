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
  const ReliefBuffers* bound = nullptr;
  std::size_t indices = 0;
  for (const auto& [buffers, placing, n] : list.reliefs) {
    if (std::exchange(bound, buffers) != buffers) {
      buffers->bind();
      glUniform4fv(origin, 1, glm::value_ptr(placing.origin));
      glUniform1f(texels, static_cast<float>(buffers->texels()));
    }
    const ReliefMesh::Quarter& quarter = buffers->quarter(n);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(quarter.indexCount), GL_UNSIGNED_SHORT,
                   byteOffset(quarter.firstIndex * sizeof(std::uint16_t)));
    indices += quarter.indexCount;
  }
  return indices / 3;
}

}  // namespace farfell
