#pragma once

#include <array>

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
  std::array<Mean, kBlockCount> tops;
  std::array<Mean, kBlockCount> sides;

  glm::vec3 top(Block block, const Tints& tints) const { return mix(tops, block, tints); }
  glm::vec3 side(Block block, const Tints& tints) const { return mix(sides, block, tints); }

 private:
  static glm::vec3 mix(const std::array<Mean, kBlockCount>& means, Block block,
                       const Tints& tints) {
    const Mean& mean = means[indexOf(block)];
    return mean.plain + mean.tinted * tints.of(typeOf(block).tint);
  }
};

}  // namespace farfell
