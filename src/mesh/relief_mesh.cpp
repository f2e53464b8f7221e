#include "mesh/relief_mesh.h"

#include <glm/vec2.hpp>

#include "mesh/relief_paint.h"

namespace farfell {
namespace {

constexpr int kMostCells = 64;
/// How far the sheet may stray from the heights, as a share of the tile's width. Tiles are seen
/// from distances in proportion to their width, so this is one or two pixels at every level.
constexpr float kTolerance = 1.F / 200;

/// A hierarchy of right triangles over a height grid. A triangle is halved at the middle of its
/// long side wherever the sheet would otherwise stray too far. Errors are passed up the hierarchy,
/// so its neighbour across that side is halved too and no cracks open.
class Triangulator {
 public:
  Triangulator(const SurfaceTile& tile, ReliefMesh& mesh)
      : mesh_(mesh),
        cells_(std::min(tile.cells(), kMostCells)),
        tolerance_(static_cast<float>(tile.span()) * kTolerance),
        heights_((cells_ + 1) * (cells_ + 1)),
        errors_(heights_.size()),
        numbers_(heights_.size()) {
    const int step = tile.cells() / cells_;
    for (int k = 0; k <= cells_; ++k) {
      for (int i = 0; i <= cells_; ++i) {
        float sum = 0;
        for (int n = 0; n < 4; ++n)
          sum += reliefHeight(tile.at(i * step - (n & 1), k * step - (n >> 1)));
        heights_[index({i, k})] = sum / 4;
      }
    }
    for (int half = 1; half < cells_ / 2; half *= 2) measure(half);
  }

  void addQuarter(int quarter) {
    quarter_ = &mesh_.quarters[quarter];
    quarter_->firstIndex = static_cast<std::uint32_t>(mesh_.indices.size());
    const Node centre{cells_ / 2};
    const Node corner = Node{quarter & 1, quarter >> 1} * cells_;
    const Node diagonal = (corner - centre) / 2;
    const Node across{diagonal.y, -diagonal.x};
    addTriangle(centre, corner, centre + diagonal + across);
    addTriangle(corner, centre, centre + diagonal - across);
    quarter_->indexCount = static_cast<std::uint32_t>(mesh_.indices.size()) - quarter_->firstIndex;
  }

 private:
  using Node = glm::ivec2;

  /// Finds the errors at the middles of the sides, then of the diagonals, of squares 2 * half wide.
  void measure(int half) {
    const auto settle = [&](Node node, Node toEnd, Node toChild) {
      float error = std::abs(heights_[index(node)] -
                             (heights_[index(node - toEnd)] + heights_[index(node + toEnd)]) / 2);
      for (int turn = 0; turn < 4; ++turn, toChild = {toChild.y, -toChild.x}) {
        const Node child = node + toChild;
        if (glm::clamp(child, 0, cells_) == child) error = std::max(error, errors_[index(child)]);
      }
      errors_[index(node)] = error;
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
    mesh_.indices.insert(mesh_.indices.end(), {surface(a), surface(b), surface(apex)});
    addSkirt(a, b);
    addSkirt(b, apex);
    addSkirt(apex, a);
  }

  /// Hangs a strip from a side that is on the edge of a quarter.
  void addSkirt(Node a, Node b) {
    const int half = cells_ / 2;
    if ((a.x != b.x || a.x % half != 0) && (a.y != b.y || a.y % half != 0)) return;
    const float depth = 8 * tolerance_ + 16;
    const std::uint16_t lowA = addPoint(a, depth);
    const std::uint16_t lowB = addPoint(b, depth);
    mesh_.indices.insert(mesh_.indices.end(),
                         {surface(b), surface(a), lowA, lowA, lowB, surface(b)});
  }

  std::uint16_t surface(Node node) {
    std::optional<std::uint16_t>& number = numbers_[index(node)];
    if (!number) number = addPoint(node, 0);
    const ReliefMesh::Point& point = mesh_.points[*number];
    quarter_->bounds.add(glm::ivec3{point[0], point[1], point[2]});
    return *number;
  }

  std::uint16_t addPoint(Node node, float depth) {
    const Node at = node * (kChunkWidth * kSixteenths / cells_);
    const float y = std::max(heights_[index(node)] - depth, 0.F) * kSixteenths;
    mesh_.points.push_back({static_cast<std::uint16_t>(at.x), static_cast<std::uint16_t>(y),
                            static_cast<std::uint16_t>(at.y), 0});
    quarter_->bounds.add(glm::ivec3{at.x, y, at.y});
    return static_cast<std::uint16_t>(mesh_.points.size() - 1);
  }

  int index(Node node) const { return node.y * (cells_ + 1) + node.x; }

  ReliefMesh& mesh_;
  ReliefMesh::Quarter* quarter_ = nullptr;
  const int cells_;
  const float tolerance_;  ///< Blocks.
  std::vector<float> heights_;
  std::vector<float> errors_;
  std::vector<std::optional<std::uint16_t>> numbers_;
};

}  // namespace

float reliefHeight(const SurfaceColumn& column) {
  if (formOf(column.cover) == Form::Leaves) return column.coverTop;
  // Blocks end at the whole height below `ground`, which is half a block lower on average.
  return column.fluid != Block::Air ? column.fluidTop : column.ground - 0.5F;
}

ReliefMesh meshRelief(const SurfaceTile& tile, const BlockColours& colours) {
  ReliefMesh mesh;
  Triangulator triangulator{tile, mesh};
  for (int quarter = 0; quarter < 4; ++quarter) triangulator.addQuarter(quarter);
  paintRelief(tile, colours, mesh);
  return mesh;
}

}  // namespace farfell
