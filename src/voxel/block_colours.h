#pragma once

#include <vector>

#include "voxel/block.h"
#include "voxel/tints.h"

namespace farfell {

/// What each block looks like when it is smaller than a pixel: the mean of its textures.
struct BlockColours {
  /// Channels run from 0 to 1, and the parts add up to the whole.
  struct Mean {
    glm::vec3 plain{0};
    glm::vec3 tinted{0};
  };
  /// By row of the block table.
  std::vector<Mean> tops = std::vector<Mean>(kBlockTable.size());
  std::vector<Mean> sides = tops;

  glm::vec3 top(Block block, const Tints& tints) const { return mix(tops, block, tints); }
  glm::vec3 side(Block block, const Tints& tints) const { return mix(sides, block, tints); }

 private:
  static glm::vec3 mix(const std::vector<Mean>& means, Block block, const Tints& tints) {
    const Mean& mean = means[rowOf(block)];
    return mean.plain + mean.tinted * tints.of(block);
  }
};

}  // namespace farfell
