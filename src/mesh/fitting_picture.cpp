#include "mesh/fitting_picture.h"

namespace farfell {
namespace {

/// In sixteenths from that side of the cell.
int distanceFrom(Face side, const glm::ivec3& point) {
  return isPositive(side) ? kSixteenths - point[axisOf(side)] : point[axisOf(side)];
}

/// As if the picture filled the side of the cell, and were seen from outside.
glm::ivec2 projected(Face face, const glm::ivec3& point) {
  if (axisOf(face) == 1) return {point.x, point.z};
  return {distanceFrom(turned(face, 1), point), distanceFrom(Face::Up, point)};
}

}  // namespace

glm::ivec2 texelOfFitting(Block block, const Facet& facet, const glm::ivec3& point) {
  const Pose& pose = poseOf(block);
  const Face face = facet.face;
  if (shapeOf(block) == Shape::Door) {
    // The hinges are at the left of the picture, from whichever side it is seen.
    const Face hinges =
        pose.open ? opposite(pose.facing) : turned(pose.facing, pose.rightHinged ? 1 : -1);
    if (axisOf(face) != 1 && axisOf(face) != axisOf(hinges))
      return {distanceFrom(hinges, point), distanceFrom(Face::Up, point)};
  }
  return projected(face, point);
}

}  // namespace farfell
