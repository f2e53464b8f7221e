#pragma once

#include <vector>

#include "voxel/grid_march.h"

namespace farfell {

/// How a rope lies at rest, worked out without simulating it.
struct RopeLie {
  static constexpr double kLongestLink = 0.5;  ///< Blocks.
  /// No rope is pulled straighter than this, as a share of the distance that it spans.
  static constexpr double kLeastSlack = 0.004;

  std::vector<glm::dvec3> points;
  /// In each link, as the length of rope that weighs as much.
  std::vector<double> tensions;
  double link = 0;  ///< The length of rope from each point to the next.
  double radius = 0;
};

/// A catenary, but resting on whatever is beneath the straight line between its ends.
RopeLie strungBetween(const BlockSource& world, const glm::dvec3& from, const glm::dvec3& to,
                      double length, double radius);
/// Straight down, with whatever reaches the ground in a coil there.
RopeLie hungFrom(const BlockSource& world, const glm::dvec3& from, double length, double radius);
/// All in a coil, on the ground beneath that point.
RopeLie droppedFrom(const BlockSource& world, const glm::dvec3& from, double length, double radius);

}  // namespace farfell
