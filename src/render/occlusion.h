#pragma once

#include <optional>
#include <vector>

#include "render/camera.h"

namespace farfell {

/// A mesh's clusters, and which of them were in sight when last looked for.
struct ClusterSet {
  explicit ClusterSet(std::vector<Cluster> all) : clusters(std::move(all)), seen(clusters.size()) {}

  std::vector<Cluster> clusters;
  std::vector<std::uint8_t> seen;
};

/// Leaves out what hills and trees hide, by drawing a frame in two rounds. The first draws the
/// clusters that were in sight last frame. Their depth is then read back, every cluster is tested
/// against it, and the second round draws those that have come into sight. So the picture is exact
/// however the eye moves.
///
/// Reading depth is a copy on a software rasteriser, where triangles cost most. A GPU would stall,
/// and draws everything in one round.
class Occlusion {
 public:
  enum class Round : std::uint8_t { Only, First, Second };

  /// The second round reads the depth of the bound framebuffer.
  void begin(Round round, const Camera& camera, glm::ivec2 pixels);

  /// Calls `draw(first, end)` with the elements of the clusters in a range that this round draws.
  /// `facing` is the way that they all face, if their backs are not to be drawn.
  void sift(ClusterSet& set, std::uint32_t from, std::uint32_t to, const Placing& placing,
            std::optional<Face> facing, auto&& draw) const {
    const auto& clusters = set.clusters;
    if (from == to) return;
    if (round_ == Round::Only) return draw(clusters[from].first, clusters[to].first);
    for (std::uint32_t n = from; n < to; ++n) {
      const bool drawn = set.seen[n] != 0;
      if (round_ == Round::Second) {
        const ViewBox box = placing.boxOf(clusters[n].bounds());
        set.seen[n] = (!facing || box.canShow(*facing)) && isInSight(box);
      }
      if (round_ == Round::First ? drawn : set.seen[n] != 0 && !drawn)
        draw(clusters[n].first, clusters[n + 1].first);
    }
  }

  /// At least all that the first round left empty.
  ScreenArea uncovered() const { return uncovered_; }

  /// Whether what has no clusters is to be drawn now.
  bool isLastRound() const { return round_ != Round::First; }

 private:
  static constexpr int kTile = 4;  ///< Pixels each way.

  void readDepth();
  bool isInSight(const ViewBox& box) const;

  Round round_ = Round::Only;
  glm::mat3 toClip_{1};  ///< To X, Y and W.
  glm::mat3 spread_{1};  ///< The same for half a box's size.
  ScreenArea uncovered_;
  glm::ivec2 pixels_{0};
  glm::ivec2 tiles_{0};
  std::vector<std::uint32_t> depths_;
  std::vector<std::uint32_t> furthest_;  ///< By tile.
};

}  // namespace farfell
