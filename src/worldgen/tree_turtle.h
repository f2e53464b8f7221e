#pragma once

#include "worldgen/lsystem.h"
#include "worldgen/model.h"

namespace farfell {

/// How one kind of tree grows. A turtle starts on the ground, facing up, and obeys the word:
///
///     F    a step of bark                 L    a tuft of leaves
///     f    a step that leaves nothing     W    a tuft that weeps
///     &    tip over by `spread`           C    a conical skirt of leaves
///     /    roll by `twist`                !    shrink steps, bark and tufts by `taper`
///     ^    bend halfway back to upright   [ ]  draw a branch, then come back
///     |    stand upright                  ~    sway a little, at random
struct Habit {
  Grammar grammar;
  Block log = Block::Air;   ///< For upright trunks.
  Block wood = Block::Air;  ///< For anything that leans, which would show a log's cut ends.
  Block leaves = Block::Air;
  int reach = 0;   ///< Along X and Z; anything further is pruned.
  int height = 0;  ///< Likewise.

  float step = 1;     ///< Blocks.
  float girth = 0;    ///< The trunk's radius. Under 0.7 it is one block thick.
  glm::vec2 tuft{0};  ///< Radii, across and upward.
  float spread = 50;  ///< Degrees.
  float twist = 137;  ///< Degrees.
  float taper = 0.8F;
  float whim = 1;  ///< Scales the randomness of every angle and step.
};

/// One individual. Its blocks are all joined, face to face, to its foot.
Model growTree(const Habit& habit, Key key);

}  // namespace farfell
