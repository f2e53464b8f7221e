#include "render/preview_pass.h"

#include <glm/gtc/type_ptr.hpp>

#include "mesh/quad.h"

namespace farfell {
namespace {

// Colours are premultiplied.
/// Light enough to show in the dark, and dark enough to show by day.
constexpr glm::vec4 kFineInk{0.12, 0.12, 0.13, 0.85};
constexpr glm::vec4 kBoldInk{1, 0.78, 0.25, 1};
constexpr float kHiddenShare = 0.35F;
constexpr float kGhostOpacity = 0.7F;

struct Point {
  glm::vec3 place;
  glm::vec4 shade;
};

}  // namespace

PreviewPass::PreviewPass(Shaders& shaders, BlockColours colours)
    : shaders_(shaders), colours_(std::move(colours)) {
  glBindVertexArray(array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glEnableVertexAttribArray(0);
  glEnableVertexAttribArray(1);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Point),
                        byteOffset(offsetof(Point, place)));
  glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(Point),
                        byteOffset(offsetof(Point, shade)));
}

void PreviewPass::upload(const Ghost& ghost) {
  std::vector<Point> points;
  for (const Ghost::Side& side : ghost.sides) {
    const glm::vec4 shade{glm::mix(side.colour(colours_), glm::vec3{1}, 0.12F), 1};
    for (const int turn : {0, 1, 2, 0, 2, 3})
      points.push_back({side.corner(cornersRound(side.face)[turn]), shade * kGhostOpacity});
  }
  fillBuffer<Point>(GL_ARRAY_BUFFER, buffer_, points);
}

void PreviewPass::draw(const Preview& preview, const glm::dvec3& eye) {
  if (std::exchange(uploaded_, preview.ghost) != preview.ghost && uploaded_) upload(*uploaded_);
  if (uploaded_) {
    const glm::vec3 corner = glm::dvec3{preview.corner} - eye;
    glUniform3fv(shaders_.use(Shader::Ghost).uniform("corner"), 1, glm::value_ptr(corner));
    glBindVertexArray(array_);
    glEnable(GL_CULL_FACE);
    // Depth first, so that only the nearest side shows, with the world behind it.
    for (const GLboolean depth : std::array<GLboolean, 2>{GL_TRUE, GL_FALSE}) {
      const GLboolean colour = depth == GL_TRUE ? GL_FALSE : GL_TRUE;
      glDepthMask(depth);
      glColorMask(colour, colour, colour, colour);
      glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(6 * uploaded_->sides.size()));
    }
    glDisable(GL_CULL_FACE);
  }
  for (const Preview::Outline& outline : preview.outlines) {
    drawOutline(outline, eye, outline.bold ? kBoldInk : kFineInk);
    if (!outline.bold) continue;
    glDepthFunc(GL_GREATER);
    drawOutline(outline, eye, kBoldInk * kHiddenShare);
    glDepthFunc(GL_LEQUAL);
  }
}

void PreviewPass::drawOutline(const Preview::Outline& outline, const glm::dvec3& eye,
                              const glm::vec4& ink) {
  const glm::vec3 low = outline.low - eye;
  const glm::vec3 size = outline.high - outline.low;
  const Program& program = shaders_.use(Shader::Outline);
  glUniform3fv(program.uniform("low"), 1, glm::value_ptr(low));
  glUniform3fv(program.uniform("size"), 1, glm::value_ptr(size));
  glUniform4fv(program.uniform("ink"), 1, glm::value_ptr(ink));
  glBindVertexArray(noVertices_);
  glDrawArraysInstanced(GL_TRIANGLES, 0, 12 * 6, 2);
}

}  // namespace farfell
