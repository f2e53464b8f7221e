#pragma once

#include <memory>
#include <span>
#include <vector>

#include "voxel/block_colours.h"
#include "voxel/rope_plan.h"

namespace farfell {

/// The outside of something that is not built yet, to be drawn half clear. Large things get
/// coarser cells, so that any ghost is quick to make and to draw.
struct Ghost {
  /// One side of a box, relative to the ghost's corner. Air stands for what will be cleared.
  struct Side {
    glm::vec3 low;
    glm::vec3 high;
    Face face;
    Block block;

    /// At the far end of the face's first axis if n & 1, and of its second if n & 2.
    glm::vec3 corner(int n) const;
    /// Shaded by the way that it faces.
    glm::vec3 colour(const BlockColours& colours) const;
  };
  std::vector<Side> sides;

  void addBox(const glm::vec3& low, const glm::vec3& high, Block block);
  /// A bead at each point. The ghost's corner is given in the same space as they are.
  void addRope(std::span<const glm::dvec3> points, const RopeStyle& style, const BlockPos& corner);
};

/// What a tool is about to do, as it is shown in the world.
struct Preview {
  struct Outline {
    glm::dvec3 low;
    glm::dvec3 high;
    bool bold = false;  ///< Bright, and seen through whatever is in front.

    static Outline of(const BlockBox& box) { return {box.min, box.max + 1, true}; }
  };
  std::vector<Outline> outlines{};
  std::shared_ptr<const Ghost> ghost{};
  BlockPos corner{0};
};

}  // namespace farfell
