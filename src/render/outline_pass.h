#pragma once

#include "core/coordinates.h"
#include "render/shaders.h"

namespace farfell {

/// Draws the edges of a box of blocks.
class OutlinePass {
 public:
  explicit OutlinePass(Shaders& shaders) : shaders_(shaders) {}

  void draw(const BlockBox& box, const glm::dvec3& eye) const {
    const glm::vec3 low = glm::dvec3{box.min} - eye;
    const glm::vec3 size = box.size();
    const Program& program = shaders_.use(Shader::Outline);
    glUniform3f(program.uniform("low"), low.x, low.y, low.z);
    glUniform3f(program.uniform("size"), size.x, size.y, size.z);
    glBindVertexArray(noVertices_);
    glDrawArrays(GL_TRIANGLES, 0, 12 * 6);
  }

 private:
  Shaders& shaders_;
  VertexArray noVertices_;
};

}  // namespace farfell
