#pragma once

#include "core/colour.h"
#include "voxel/block.h"

namespace farfell {

/// The colours that the climate of one place gives to grey textures.
struct Tints {
  Rgb grass = Rgb::hex(0x86bd4e);
  Rgb foliage = Rgb::hex(0x62a83a);
  Rgb water = Rgb::hex(0x2f7fc4);

  /// The multiplier, with channels from 0 to 1.
  glm::vec3 of(Tint tint) const {
    switch (tint) {
      case Tint::Grass: return grass.unit();
      case Tint::Foliage: return foliage.unit();
      case Tint::Needles: return glm::mix(foliage.unit(), Rgb::hex(0x3f7a58).unit(), 0.65F);
      case Tint::Water: return water.unit();
      case Tint::None:
      case Tint::Paint: break;
    }
    return glm::vec3{1};
  }
  glm::vec3 of(Block block) const {
    return isPaint(block) ? colourOfPaint(block).unit() : of(typeOf(block).tint);
  }

  bool operator==(const Tints&) const = default;
};

}  // namespace farfell
