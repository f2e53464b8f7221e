#include "render/rope_pass.h"

#include <cstddef>
#include <utility>

#include <glm/gtc/type_ptr.hpp>

#include "voxel/texture_table.h"
#include "voxel/tints.h"

namespace farfell {
namespace {

/// Blocks by which a mesh can stray from its rope's bounds: by its stubs, and by being a tick old.
constexpr double kStray = 1;

}  // namespace

RopePass::Buffers::Buffers() {
  glBindVertexArray(array);
  glBindBuffer(GL_ARRAY_BUFFER, vertices);
  GLuint location = 1;
  for (const auto& [floats, offset] : {std::pair{3, offsetof(RopeVertex, centre)},
                                       {3, offsetof(RopeVertex, spoke)},
                                       {3, offsetof(RopeVertex, normal)},
                                       {2, offsetof(RopeVertex, uv)},
                                       {4, offsetof(RopeVertex, light)}}) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location++, floats, GL_FLOAT, GL_FALSE, sizeof(RopeVertex),
                          byteOffset(offset));
  }
}

void RopePass::draw(const Program& program, const Frame& frame,
                    const std::function<bool(const ViewBox&)>& shows) {
  const GLint origin = program.uniform("origin");
  const GLint coat = program.uniform("coat");
  glEnable(GL_CULL_FACE);
  std::map<RopeId, Buffers> old = std::exchange(buffers_, {});
  for (const RopeFigure* figure : frame.ropes) {
    buffers_.insert(old.extract(figure->id));
    const ViewBox box{figure->bounds.low - kStray - frame.eye,
                      figure->bounds.high + kStray - frame.eye};
    if (!shows(box)) continue;

    Buffers& buffers = buffers_[figure->id];
    const auto& indices = figure->asSections ? figure->mesh.sections : figure->mesh.triangles;
    glBindVertexArray(buffers.array);
    if (buffers.edition != figure->edition || buffers.asSections != figure->asSections) {
      fillBuffer<RopeVertex>(GL_ARRAY_BUFFER, buffers.vertices, figure->mesh.vertices);
      fillBuffer<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, buffers.indices, indices);
      buffers.edition = figure->edition;
      buffers.asSections = figure->asSections;
    }
    const Block texture = figure->style.texture;
    const auto layer = static_cast<float>(filledLayerOf(texture, Face::North));
    glUniform4fv(origin, 1, glm::value_ptr(glm::vec4{figure->origin - frame.eye, 1}));
    glUniform4fv(coat, 1, glm::value_ptr(glm::vec4{Tints{}.of(texture), layer}));
    glDrawElements(figure->asSections ? GL_LINES : GL_TRIANGLES,
                   static_cast<GLsizei>(indices.size()), GL_UNSIGNED_INT, nullptr);
  }
  glDisable(GL_CULL_FACE);
}

}  // namespace farfell
