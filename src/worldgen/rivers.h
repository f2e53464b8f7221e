#pragma once

#include "worldgen/river_plan.h"

namespace farfell {

/// The watercourses of one region, indexed so that a column finds those near it at once.
class Basin {
 public:
  Basin() = default;
  explicit Basin(std::vector<RiverNode> nodes);

  std::span<const RiverNode> nodes() const { return nodes_; }

  /// Shapes valley, banks and bed at a place, which is measured from the region's corner.
  /// `shore` is a noise that makes bays and points around lakes.
  void carve(glm::vec2 place, float shore, int stride, Ground& ground) const;

 private:
  static constexpr int kBinWidth = 32;
  static constexpr int kBins = kRegions.width / kBinWidth;

  struct Valley;

  static glm::ivec2 binOf(glm::vec2 place) {
    return glm::clamp(glm::ivec2{place / float{kBinWidth}}, 0, kBins - 1);
  }
  void forEachBinOf(const RiverNode& node, auto&& visit) const;
  Valley valleyAt(glm::vec2 place, float ragged) const;
  /// Blocks upstream from where a waterfall drops; negative downstream.
  float aboveLip(const RiverNode& fall, glm::vec2 place) const;

  std::vector<RiverNode> nodes_;
  /// The reaches whose valleys touch bin b are listed from binStarts_[b] to binStarts_[b + 1].
  std::vector<std::uint32_t> binStarts_;
  std::vector<std::uint16_t> reaches_;
};

/// Cuts rivers and lakes into the relief.
class Rivers {
 public:
  Rivers(Key key, const Relief& relief);

  void carve(const Points2& points, int stride, std::span<Ground> grounds) const;
  std::shared_ptr<const Basin> in(ColumnPos region) const;
  /// The column that a place in a region's plan is carved at: rivers are bent on the way.
  ColumnPos columnAt(ColumnPos region, glm::vec2 place) const;

 private:
  Key key_;
  const Relief& relief_;
  Noise2 bendX_, bendZ_, shores_;
  PlanCache<Basin> basins_{128};
};

}  // namespace farfell
