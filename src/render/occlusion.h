#pragma once

#include <optional>
#include <vector>

#include <glm/vector_relational.hpp>

#include "render/camera.h"

namespace farfell {

/// What the last test found of a cluster or a quad. What has only just come into sight was often
/// tested against an empty screen, so it is tested again soon.
enum class Sighting : std::uint8_t { Hidden, Fresh, Steady };

/// A mesh's clusters, and which of them were in sight when last looked for.
struct ClusterSet {
  /// One quad's box, in eighths of a block from the low corner of its cluster.
  struct Member {
    static constexpr int kUnit = 2;
    static constexpr int kToTheEnd = 255;  ///< Of the cluster.

    glm::u8vec3 low;
    glm::u8vec3 high;
    Sighting sighting = Sighting::Hidden;
  };

  explicit ClusterSet(std::vector<Cluster> all)
      : clusters(std::move(all)), sightings(clusters.size()) {}
  /// Has the quads of the first clusters tested one by one.
  void track(std::span<const Quad> quads);

  std::vector<Cluster> clusters;
  std::vector<Sighting> sightings;
  std::vector<Member> members;
};

/// Leaves out what hills and trees hide, by drawing a frame in two rounds. The first draws the
/// quads that were in sight last frame. Their depth is then read back, the rest are tested against
/// it, a cluster at a time and then a quad at a time, and the second round draws those that have
/// come into sight. So the picture is exact however the eye moves. What was drawn is tested now and
/// then.
///
/// Reading depth is a copy on a software rasteriser, where triangles cost most. A GPU would stall,
/// and draws everything in one round.
class Occlusion {
 public:
  enum class Round : std::uint8_t { Only, First, Second };

  /// The second round reads the depth of the bound framebuffer.
  void begin(Round round, const Camera& camera, glm::ivec2 pixels);

  /// How some clusters are drawn.
  struct Manner {
    std::optional<Face> facing{};  ///< The way that they all face, if their backs are not drawn.
    float sway = 0;                ///< Blocks by which their corners may be moved.
  };

  /// Calls `draw(first, end)` with the elements of the clusters in a range that this round draws.
  void sift(ClusterSet& set, std::uint32_t from, std::uint32_t to, const Placing& placing,
            Manner manner, auto&& draw) const {
    const auto& clusters = set.clusters;
    if (from == to) return;
    if (round_ == Round::Only) return draw(clusters[from].first, clusters[to].first);
    for (std::uint32_t n = from; n < to; ++n) {
      const Cluster& cluster = clusters[n];
      const std::uint32_t end = clusters[n + 1].first;
      const bool due = (n / 8 + frames_) % kFramesBetweenTests == 0;
      // Says whether to draw it now.
      const auto follow = [&](Sighting& sighting, auto&& boundsOf) {
        const bool drawn = sighting != Sighting::Hidden;
        if (round_ == Round::First) return drawn;
        if (sighting == Sighting::Steady && !due) return false;
        const bool shows = isInSight(placing.boxOf(boundsOf()), manner);
        sighting = !shows ? Sighting::Hidden : drawn ? Sighting::Steady : Sighting::Fresh;
        return shows && !drawn;
      };
      const bool wasHidden = set.sightings[n] == Sighting::Hidden;
      const bool now = follow(set.sightings[n], [&] { return cluster.bounds(); });
      if (end > set.members.size() || end == cluster.first + 1) {
        if (now) draw(cluster.first, end);
      } else if (set.sightings[n] != Sighting::Hidden) {
        for (std::uint32_t quad = cluster.first; quad < end; ++quad) {
          ClusterSet::Member& member = set.members[quad];
          if (wasHidden) member.sighting = Sighting::Hidden;
          if (follow(member.sighting, [&] { return boundsOf(member, cluster); }))
            draw(quad, quad + 1);
        }
      }
    }
  }

  /// At least all that the first round left empty.
  ScreenArea uncovered() const { return uncovered_; }

  /// Whether what has no clusters is to be drawn now.
  bool isLastRound() const { return round_ != Round::First; }

 private:
  static constexpr int kTile = 4;  ///< Pixels each way.

  static constexpr std::uint32_t kFramesBetweenTests = 4;

  static Bounds boundsOf(const ClusterSet::Member& member, const Cluster& cluster) {
    using Member = ClusterSet::Member;
    const glm::ivec3 corner{cluster.low};
    const glm::ivec3 high = corner + glm::ivec3{member.high} * Member::kUnit;
    return {corner + glm::ivec3{member.low} * Member::kUnit,
            glm::mix(high, glm::ivec3{cluster.high},
                     glm::equal(member.high, glm::u8vec3{Member::kToTheEnd}))};
  }
  void readDepth();
  bool isInSight(const ViewBox& box, Manner manner) const;

  Round round_ = Round::Only;
  std::uint32_t frames_ = 0;
  glm::mat3 toClip_{1};  ///< To X, Y and W.
  glm::mat3 spread_{1};  ///< The same for half a box's size.
  ScreenArea uncovered_;
  glm::ivec2 pixels_{0};
  glm::ivec2 tiles_{0};
  std::vector<std::uint32_t> depths_;
  std::vector<std::uint32_t> furthest_;  ///< By tile.
};

}  // namespace farfell
