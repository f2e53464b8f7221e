#include "render/relief_pass.h"

#include <glm/gtc/type_ptr.hpp>

namespace farfell {

ReliefPass::ReliefPass(Shaders& shaders) : shaders_(shaders) {
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glSamplerParameteri(unfiltered_, filter, GL_NEAREST);
  for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glSamplerParameteri(unfiltered_, wrap, GL_CLAMP_TO_EDGE);
}

std::size_t ReliefPass::draw(const Frame& frame, const DrawList& list) const {
  const Program& program =
      shaders_.use(frame.quality.isRich() ? Shader::RichRelief : Shader::Relief);
  // Square texels look like distant blocks, and cost software a quarter of the reading.
  for (const GLuint unit : {0, 1})
    glBindSampler(unit, frame.quality.isRich() ? 0 : GLuint{unfiltered_});
  glEnable(GL_CULL_FACE);
  const Shine water = typeOf(Block::Water).shine;
  glUniform2f(program.uniform("waterFinish"), water.exponent, water.strength);
  const GLint origin = program.uniform("origin");
  const GLint texels = program.uniform("texels");
  const GLint skirtDepth = program.uniform("skirtDepth");
  const ReliefBuffers* bound = nullptr;
  std::size_t indices = 0;
  std::vector<GLsizei> counts;
  std::vector<const void*> offsets;
  for (const DrawList::Relief& relief : list.reliefs) {
    const auto& [buffers, placing, piece] = relief;
    const ReliefMesh::Quarter& quarter = buffers->quarter(piece.part);
    const auto drawRuns = [&] {
      if (counts.empty()) return;
      if (std::exchange(bound, relief.buffers) != relief.buffers) {
        bound->bind();
        glUniform4fv(origin, 1, glm::value_ptr(relief.placing.origin));
        glUniform1f(texels, static_cast<float>(bound->texels()));
      }
      glMultiDrawElements(GL_TRIANGLES, counts.data(), GL_UNSIGNED_SHORT, offsets.data(),
                          static_cast<GLsizei>(counts.size()));
      counts.clear();
      offsets.clear();
    };
    std::size_t reached = 0;
    const auto addRun = [&](std::size_t first, std::size_t end) {
      if (counts.empty() || first != reached) {
        counts.push_back(0);
        offsets.push_back(byteOffset(first * sizeof(std::uint16_t)));
      }
      counts.back() += static_cast<GLsizei>(end - first);
      indices += end - first;
      reached = end;
    };
    list.occlusion.sift(buffers->clusters(), quarter.firstCluster, quarter.endCluster, placing, {},
                        addRun);
    drawRuns();

    for (const Face face : kSides) {
      const bool seam = piece.seams[indexOf(face)];
      const bool outer = (piece.part >> axisOf(face) / 2 & 1) == (isPositive(face) ? 1 : 0);
      const ViewBox box = placing.boxOf(quarter.bounds);
      const bool facesEye =
          isPositive(face) ? box.high[axisOf(face)] < 0 : box.low[axisOf(face)] > 0;
      if (!facesEye || !(seam || outer) || !list.occlusion.isLastRound()) continue;
      glUniform1f(skirtDepth, ReliefMesh::skirtDepth(piece.tile.span(), seam));
      const auto [first, count] = quarter.skirts[indexOf(face)];
      addRun(buffers->firstSkirtIndex() + first, buffers->firstSkirtIndex() + first + count);
      drawRuns();
    }
  }
  for (const GLuint unit : {0, 1}) glBindSampler(unit, 0);
  return indices / 3;
}

}  // namespace farfell
