#include "render/block_buffers.h"

#include <numeric>

#include "mesh/blend_order.h"

namespace farfell {
namespace {

constexpr int kIndicesPerQuad = 6;

template <typename Index>
std::vector<Index> trianglesOf(std::span<const std::uint32_t> quads) {
  std::vector<Index> indices;
  indices.reserve(quads.size() * kIndicesPerQuad);
  for (const std::uint32_t quad : quads)
    for (const std::uint32_t vertex : {0, 1, 2, 0, 2, 3})
      indices.push_back(static_cast<Index>(4 * quad + vertex));
  return indices;
}

}  // namespace

QuadIndices::QuadIndices() {
  std::vector<std::uint32_t> quads(kQuads);
  std::iota(quads.begin(), quads.end(), 0);
  fillBuffer<std::uint16_t>(GL_ARRAY_BUFFER, buffer_, trianglesOf<std::uint16_t>(quads));
}

void QuadRuns::add(std::uint32_t first, std::uint32_t end) {
  if (!empty() && firstVertices_.back() / 4U + counts_.back() / kIndicesPerQuad == first) {
    first = firstVertices_.back() / 4U;
    counts_.pop_back();
    firstVertices_.pop_back();
  }
  for (; first < end; first += QuadIndices::kQuads) {
    counts_.push_back(
        static_cast<GLsizei>(std::min(end - first, QuadIndices::kQuads) * kIndicesPerQuad));
    firstVertices_.push_back(static_cast<GLint>(4 * first));
  }
}

std::size_t QuadRuns::draw() {
  offsets_.resize(counts_.size());
  glMultiDrawElementsBaseVertex(GL_TRIANGLES, counts_.data(), GL_UNSIGNED_SHORT, offsets_.data(),
                                static_cast<GLsizei>(counts_.size()), firstVertices_.data());
  const std::size_t quads = std::reduce(counts_.begin(), counts_.end()) / kIndicesPerQuad;
  counts_.clear();
  firstVertices_.clear();
  return quads;
}

BlockBuffers::Vertices::Vertices(std::span<const Quad> quads, const Buffer& indices) {
  glBindVertexArray(array);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
  fillBuffer(GL_ARRAY_BUFFER, buffer, quads);
  glEnableVertexAttribArray(0);
  glVertexAttribIPointer(0, 3, GL_UNSIGNED_INT, sizeof(Vertex), nullptr);
}

BlockBuffers::BlockBuffers(BlockMesh mesh, const QuadIndices& indices)
    : layout_(std::move(mesh)), clusters_(std::exchange(layout_.clusters, {})) {
  const std::vector<Quad> quads = std::exchange(layout_.quads, {});
  if (!quads.empty()) unblended_ = std::make_unique<Vertices>(quads, indices.buffer());
  for (std::size_t part = 0; part < layout_.blended.size(); ++part)
    if (const auto& blended = layout_.blended[part].quads; !blended.empty())
      blended_[part] = std::make_unique<Sorted>(blended);
}

void BlockBuffers::drawBlended(int part, const glm::dvec3& eye) {
  const BlendedQuads& blended = layout_.blended[part];
  Sorted& sorted = *blended_[part];
  glBindVertexArray(sorted.vertices.array);
  if (const glm::ivec3 point = sortingPoint(blended, eye); point != sorted.point) {
    sorted.point = point;
    fillBuffer<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, sorted.indices,
                              trianglesOf<std::uint32_t>(backToFront(blended, point)));
  }
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(blended.quads.size() * kIndicesPerQuad),
                 GL_UNSIGNED_INT, nullptr);
}

}  // namespace farfell
