#include "render/mote_pass.h"

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

namespace farfell {

MotePass::MotePass(Shaders& shaders, const BlockColours& colours)
    : shaders_(shaders), colours_(colours) {
  glBindVertexArray(array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  for (const GLuint n : {0, 1}) {
    glEnableVertexAttribArray(n);
    glVertexAttribPointer(n, 4, GL_FLOAT, GL_FALSE, sizeof(Point),
                          byteOffset(n * sizeof(glm::vec4)));
  }
}

void MotePass::draw(const Frame& frame) {
  if (frame.motes.empty()) return;
  points_.clear();
  for (const Mote& mote : frame.motes) add(mote, frame.eye);
  shaders_.use(Shader::Mote);
  glBindVertexArray(array_);
  fillBuffer<Point>(GL_ARRAY_BUFFER, buffer_, points_);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(points_.size()));
}

void MotePass::add(const Mote& mote, const glm::dvec3& eye) {
  using enum Mote::Kind;
  const glm::vec3 middle = mote.position - eye;
  const glm::vec3 right = glm::normalize(glm::cross(mote.heading, glm::vec3{1e-3F, 1, 0}));
  // A firefly is a spark, and keeps about a pixel's width however far off it is.
  const float size = mote.kind == Firefly ? mote.size * (0.4F + glm::length(middle) / 18) *
                                                (0.65F + 0.35F * mote.stroke)
                                          : mote.size;
  const glm::mat3 axes = glm::mat3{right, glm::cross(right, mote.heading), mote.heading} * size;
  const glm::vec3 colour =
      mote.colour.unit() *
      (mote.kind == Chip ? colours_.side(mote.block, {}) * 1.15F : glm::vec3{1});
  const float glow = mote.kind == Firefly ? 2.2F : typeOf(mote.block).glows() ? 1 : 0;

  // Corners are given to the right, up and forward, and each triangle has its mirror image.
  const auto pair = [&](float shade, std::array<glm::vec3, 3> corners, float bend = 0) {
    for (const float side : {1.F, -1.F})
      for (const glm::vec3& corner : corners)
        points_.push_back(
            {{middle + axes * glm::vec3{corner.x * side + bend * std::min(corner.z, 0.F), corner.y,
                                        corner.z},
              mote.sheltered ? 0 : 1},
             {colour * shade, glow}});
  };
  const auto spindle = [&](const glm::vec3& reach, float bend = 0) {
    for (const float y : {1.F, -1.F})
      for (const float z : {1.F, -1.F})
        pair(0.85F + 0.12F * y + 0.03F * z,
             {{{reach.x, 0, 0}, {0, y * reach.y, 0}, {0, 0, z * reach.z}}}, bend);
  };

  const float stroke = mote.stroke;
  switch (mote.kind) {
    case Bird:
      spindle({0.11F, 0.1F, 0.5F});
      pair(1, {{{0, 0, 0.22F}, {0, 0, -0.15F}, {0.5F, 0.06F + 0.22F * stroke, 0.2F}}});
      pair(0.8F,
           {{{0.5F, 0.06F + 0.22F * stroke, 0.2F}, {0, 0, -0.15F}, {1, 0.6F * stroke, -0.18F}}});
      return pair(0.8F, {{{0, 0, -0.25F}, {0, 0, -0.55F}, {0.17F, 0, -0.65F}}});
    case Butterfly: {
      const glm::vec3 out{std::cos(0.7F + 0.65F * stroke), std::sin(0.7F + 0.65F * stroke), 0};
      pair(1, {{{0, 0, 0.1F}, out * 0.9F + glm::vec3{0, 0, 0.8F}, out - glm::vec3{0, 0, 0.1F}}});
      return pair(0.8F, {{{0, 0, 0.1F},
                          out * 0.85F - glm::vec3{0, 0, 0.15F},
                          out * 0.4F - glm::vec3{0, 0, 0.75F}}});
    }
    case Fish:
      spindle({0.2F, 0.42F, 1}, 0.18F * stroke);
      return pair(0.8F, {{{0, 0, -0.75F}, {0, 0.4F, -1.4F}, {0, -0.4F, -1.4F}}}, 0.25F * stroke);
    case Firefly:
    case Chip: return spindle(glm::vec3{1.2F});
  }
}

}  // namespace farfell
