#pragma once

#include "core/coordinates.h"
#include "render/program.h"

namespace farfell {

/// Draws the edges of a box of blocks.
class OutlinePass {
 public:
  explicit OutlinePass(const ShaderFolder& shaders)
      : program_(shaders, "outline.vert", "outline.frag") {}

  void draw(const BlockBox& box, const glm::dvec3& eye) const {
    const glm::vec3 low = glm::dvec3{box.min} - eye;
    const glm::vec3 size = box.size();
    program_.use();
    glUniform3f(program_.uniform("low"), low.x, low.y, low.z);
    glUniform3f(program_.uniform("size"), size.x, size.y, size.z);
    glBindVertexArray(noVertices_);
    glDrawArrays(GL_TRIANGLES, 0, 12 * 6);
  }

 private:
  Program program_;
  VertexArray noVertices_;
};

}  // namespace farfell
