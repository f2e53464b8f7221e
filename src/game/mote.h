#pragma once

#include <glm/vec3.hpp>

#include "core/colour.h"
#include "voxel/block.h"

namespace farfell {

/// Something small that moves and is only for looking at.
struct Mote {
  enum class Kind : std::uint8_t { Bird, Butterfly, Fish, Firefly, Chip };

  Kind kind = Kind::Chip;
  glm::dvec3 position{0};
  glm::vec3 heading{0, 0, -1};  ///< Of unit length.
  float size = 1;               ///< Blocks.
  float stroke = 0;             ///< Of its wings or tail, from -1 to 1.
  Rgb colour{};
  Block block = Block::Air;  ///< A chip has this block's colour.
  bool sheltered = false;    ///< From the sky.
};

}  // namespace farfell
