#pragma once

#include <vector>

#include "worldgen/relief.h"

namespace farfell {

/// A coarse picture of one region, for rivers to find their way by. Places are from its corner.
class RiverChart {
 public:
  struct Reading {
    float height = 0;  ///< Above the sea.
    float inland = 0;
    float ash = 0;
  };

  RiverChart(const Relief& relief, ColumnPos region);

  Reading at(glm::vec2 place) const;
  /// The unit vector that leads away from the sea.
  glm::vec2 landward(glm::vec2 place) const;
  /// Whether water may run here, with `room` blocks to spare before the region's border.
  bool allows(glm::vec2 place, float room) const;

  /// Looks closer than the chart can, which misses islets.
  bool isOpenSea(glm::vec2 place) const;

 private:
  static constexpr int kStride = 64;
  static constexpr Grid kGrid{
      {}, kStride, kRegions.width / kStride + 1, kRegions.width / kStride + 1};

  const Relief& relief_;
  ColumnPos region_;
  std::vector<glm::vec3> readings_;
};

}  // namespace farfell
