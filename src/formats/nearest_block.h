#pragma once

#include <span>

#include "voxel/block_colours.h"

namespace farfell {

/// A colour in Oklab, where equal distances look about equally different.
glm::vec3 perceived(const glm::vec3& srgb);

/// The square of a distance between two perceived colours that minds hue most and lightness least.
/// Blocks are duller than screens, and by the plain distance pure red would become orange.
float unlikeness(const glm::vec3& wanted, const glm::vec3& offered);

/// Finds the block that looks most like a colour. Any thread may call it.
class NearestBlock {
 public:
  struct Swatch {
    Block block = Block::Air;
    glm::vec3 colour{0};  ///< In sRGB, from 0 to 1.
  };

  /// Among `choices`, of which there must be some, as that side of each looks.
  NearestBlock(const BlockColours& colours, std::span<const Block> choices, Face side);

  const Swatch& operator()(const glm::vec3& srgb) const;

 private:
  std::vector<Swatch> swatches_;
  std::vector<glm::vec3> perceived_;
};

/// The opaque cubes that look the same in any light and any climate.
std::vector<Block> plainCubes();

}  // namespace farfell
