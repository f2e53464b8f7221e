#include "mesh/relief_mesh.h"

#include <utility>

#include <glm/vec2.hpp>

#include "mesh/relief_paint.h"

namespace farfell {
namespace {

constexpr int kMostCells = 32;
/// Nobody misses one bump of a canopy, so its errors count for less.
constexpr float kCanopyWeight = 0.3F;
constexpr std::size_t kClusterTriangles = 24;
/// Haze is worked out at the vertices, so even a flat sheet is split this many times each way.
constexpr int kLeastCells = 8;

/// A hierarchy of right triangles over a height grid. A triangle is halved at the middle of its
/// long side wherever the sheet would otherwise stray too far. Errors are passed up the hierarchy,
/// so its neighbour across that side is halved too and no cracks open.
class Triangulator {
 public:
  Triangulator(const SurfaceTile& tile, ReliefMesh& mesh)
      : mesh_(mesh),
        cells_(std::min(tile.cells(), kMostCells)),
        tolerance_(static_cast<float>(tile.span()) * ReliefMesh::kTolerance),
        heights_((cells_ + 1) * (cells_ + 1)),
        weights_(heights_.size(), 1.F),
        errors_(heights_.size()),
        numbers_(heights_.size()) {
    const int step = tile.cells() / cells_;
    for (int k = 0; k <= cells_; ++k) {
      for (int i = 0; i <= cells_; ++i) {
        for (int n = 0; n < 4; ++n) {
          const SurfaceColumn& column = tile.at(i * step - (n & 1), k * step - (n >> 1));
          heights_[index({i, k})] += reliefHeight(column) / 4;
          if (column.cover != Block::Air) weights_[index({i, k})] = kCanopyWeight;
        }
      }
    }
    for (int half = 1; half < cells_ / 2; half *= 2) measure(half);
  }

  void addQuarter(int quarter) {
    quarter_ = &mesh_.quarters[quarter];

    quarter_->firstCluster = static_cast<std::uint32_t>(mesh_.clusters.size() - 1);
    const Node centre{cells_ / 2};
    const Node corner = Node{quarter & 1, quarter >> 1} * cells_;
    const Node diagonal = (corner - centre) / 2;
    const Node across{diagonal.y, -diagonal.x};
    addTriangle(centre, corner, centre + diagonal + across);
    addTriangle(corner, centre, centre + diagonal - across);
    if (!cluster_.empty()) endCluster();
    quarter_->endCluster = static_cast<std::uint32_t>(mesh_.clusters.size() - 1);
    for (const Face face : kSides) quarter_->skirts[indexOf(face)] = flush(skirts_[indexOf(face)]);
  }

 private:
  using Node = glm::ivec2;

  ReliefMesh::Stretch flush(std::vector<std::uint16_t>& indices) {
    const ReliefMesh::Stretch stretch{static_cast<std::uint32_t>(mesh_.skirtIndices.size()),
                                      static_cast<std::uint32_t>(indices.size())};
    mesh_.skirtIndices.insert(mesh_.skirtIndices.end(), indices.begin(), indices.end());
    indices.clear();
    return stretch;
  }

  void endCluster() {
    closeCluster(mesh_.clusters, cluster_, mesh_.indices.size());
    quarter_->bounds.add(std::exchange(cluster_, {}));
  }

  /// Finds the errors at the middles of the sides, then of the diagonals, of squares 2 * half wide.
  void measure(int half) {
    const auto settle = [&](Node node, Node toEnd, Node toChild) {
      float error = weights_[index(node)] *
                    std::abs(heights_[index(node)] -
                             (heights_[index(node - toEnd)] + heights_[index(node + toEnd)]) / 2);
      for (int turn = 0; turn < 4; ++turn, toChild = {toChild.y, -toChild.x}) {
        const Node child = node + toChild;
        if (glm::clamp(child, 0, cells_) == child) error = std::max(error, errors_[index(child)]);
      }
      errors_[index(node)] = half >= cells_ / kLeastCells ? 2 * tolerance_ : error;
    };
    for (int line = 0; line <= cells_; line += 2 * half) {
      for (int middle = half; middle < cells_; middle += 2 * half) {
        settle({middle, line}, {half, 0}, Node{half / 2});
        settle({line, middle}, {0, half}, Node{half / 2});
      }
    }
    for (int k = half; k < cells_; k += 2 * half)
      for (int i = half; i < cells_; i += 2 * half)
        settle({i, k}, {half, (i - k) % (4 * half) == 0 ? half : -half}, {half, 0});
  }

  /// Anticlockwise from above, with the right angle at `apex`.
  void addTriangle(Node a, Node b, Node apex) {
    const Node middle = (a + b) / 2;
    if (middle * 2 == a + b && errors_[index(middle)] > tolerance_) {
      addTriangle(apex, a, middle);
      addTriangle(b, apex, middle);
      return;
    }
    for (const Node node : {a, b, apex})
      cluster_.add(glm::ivec3{mesh_.points[mesh_.indices.emplace_back(surface(node))]});
    if (mesh_.indices.size() - mesh_.clusters.back().first >= 3 * kClusterTriangles) endCluster();
    addSkirt(a, b);
    addSkirt(b, apex);
    addSkirt(apex, a);
  }

  /// Hangs a strip from a side that is on the edge of a quarter.
  void addSkirt(Node a, Node b) {
    const int half = cells_ / 2;
    if ((a.x != b.x || a.x % half != 0) && (a.y != b.y || a.y % half != 0)) return;
    const Face face = a.x == b.x ? faceAlong(0, b.y < a.y) : faceAlong(2, b.x > a.x);
    const std::uint16_t hemA = addPoint(a, true);
    const std::uint16_t hemB = addPoint(b, true);
    std::vector<std::uint16_t>& skirt = skirts_[indexOf(face)];
    skirt.insert(skirt.end(), {surface(b), surface(a), hemA, hemA, hemB, surface(b)});
  }

  std::uint16_t surface(Node node) {
    std::optional<std::uint16_t>& number = numbers_[index(node)];
    if (!number) number = addPoint(node, false);

    return *number;
  }

  std::uint16_t addPoint(Node node, bool hem) {
    const Node at = node * (kChunkWidth * kSixteenths / cells_);
    const glm::u16vec4 point{at.x, heights_[index(node)] * kSixteenths, at.y, hem};
    mesh_.points.push_back(point);
    return static_cast<std::uint16_t>(mesh_.points.size() - 1);
  }

  int index(Node node) const { return node.y * (cells_ + 1) + node.x; }

  ReliefMesh& mesh_;
  ReliefMesh::Quarter* quarter_ = nullptr;
  const int cells_;
  const float tolerance_;  ///< Blocks.
  Bounds cluster_;
  std::array<std::vector<std::uint16_t>, kFaces.size()> skirts_;
  std::vector<float> heights_;
  std::vector<float> weights_;
  std::vector<float> errors_;
  std::vector<std::optional<std::uint16_t>> numbers_;
};

}  // namespace

float reliefHeight(const SurfaceColumn& column) {
  if (formOf(column.cover) == Form::Leaves) return column.coverTop;
  // Blocks end at the whole height below `ground`, which is half a block lower on average.
  return column.fluid != Block::Air ? static_cast<float>(column.fluidTop) : column.ground - 0.5F;
}

ReliefMesh meshRelief(const SurfaceTile& tile, const BlockColours& colours) {
  ReliefMesh mesh;
  Triangulator triangulator{tile, mesh};
  for (int quarter = 0; quarter < 4; ++quarter) triangulator.addQuarter(quarter);
  paintRelief(tile, colours, mesh);
  return mesh;
}

}  // namespace farfell
