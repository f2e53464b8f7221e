#include "render/block_buffers.h"

#include <numeric>

#include "mesh/blend_order.h"

namespace farfell {
namespace {

constexpr int kIndicesPerQuad = 6;

constexpr std::uint32_t kQuadsInOrder = 1 << 14;
/// Runs that are shorter than this on average cost more to begin than their indices do to write.
constexpr std::size_t kShortRun = 64;

template <typename Index>
Index* writeTriangles(std::uint32_t quad, Index* indices) {
  for (const std::uint32_t vertex : {0, 1, 2, 0, 2, 3})
    *indices++ = static_cast<Index>(4 * quad + vertex);
  return indices;
}

template <typename Index>
std::vector<Index> trianglesOf(std::span<const std::uint32_t> quads) {
  std::vector<Index> indices(quads.size() * kIndicesPerQuad);
  for (Index* next = indices.data(); const std::uint32_t quad : quads)
    next = writeTriangles(quad, next);
  return indices;
}

}  // namespace

QuadRuns::QuadRuns() {
  std::vector<std::uint32_t> quads(kQuadsInOrder);
  std::iota(quads.begin(), quads.end(), 0);
  fillBuffer<std::uint16_t>(GL_ARRAY_BUFFER, inOrder_, trianglesOf<std::uint16_t>(quads));
}

std::size_t QuadRuns::draw() {
  std::size_t quads = 0;
  for (const auto [first, end] : runs_) quads += end - first;
  runs_.size() > 1 && quads < kShortRun* runs_.size() ? drawScattered(quads) : drawInOrder();
  runs_.clear();
  return quads;
}

void QuadRuns::drawInOrder() {
  std::vector<GLsizei> counts;
  std::vector<GLint> firstVertices;
  for (auto [first, end] : runs_) {
    for (; first < end; first += kQuadsInOrder) {
      counts.push_back(
          static_cast<GLsizei>(std::min(end - first, kQuadsInOrder) * kIndicesPerQuad));
      firstVertices.push_back(static_cast<GLint>(4 * first));
    }
  }
  const std::vector<const void*> offsets(counts.size());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, inOrder_);
  glMultiDrawElementsBaseVertex(GL_TRIANGLES, counts.data(), GL_UNSIGNED_SHORT, offsets.data(),
                                static_cast<GLsizei>(counts.size()), firstVertices.data());
}

void QuadRuns::drawScattered(std::size_t quads) {
  indices_.resize(quads * kIndicesPerQuad);
  for (std::uint32_t* next = indices_.data(); const auto [first, end] : runs_)
    for (std::uint32_t quad = first; quad < end; ++quad) next = writeTriangles(quad, next);
  fillBuffer<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, scattered_, indices_);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices_.size()), GL_UNSIGNED_INT, nullptr);
}

BlockBuffers::Vertices::Vertices(std::span<const Quad> quads) {
  glBindVertexArray(array);
  fillBuffer(GL_ARRAY_BUFFER, buffer, quads);
  glEnableVertexAttribArray(0);
  glVertexAttribIPointer(0, 3, GL_UNSIGNED_INT, sizeof(Vertex), nullptr);
}

BlockBuffers::BlockBuffers(BlockMesh mesh, bool sifted)
    : layout_(std::move(mesh)), clusters_(std::exchange(layout_.clusters, {})) {
  const std::vector<Quad> quads = std::exchange(layout_.quads, {});
  if (!quads.empty()) unblended_ = std::make_unique<Vertices>(quads);
  // Those out of doors come first. Caves have a culling of their own.
  if (sifted && !quads.empty())
    clusters_.track(
        std::span{quads}.first(clusters_.clusters[layout_.outdoors.back().starts.back()].first));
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
