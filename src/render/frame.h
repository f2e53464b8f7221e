#pragma once

#include <optional>
#include <span>

#include "game/clock.h"
#include "game/look.h"
#include "render/effect.h"
#include "terrain/tile_tree.h"

namespace farfell {

/// Ways of leaving out what cannot be seen. None of them changes the picture.
struct Culling {
  bool frustum = true;
  bool facing = true;
  bool caves = true;
};

/// The description of one picture.
struct Frame {
  glm::dvec3 eye{0};
  Look look{};
  TimeOfDay time{};
  double seconds = 0;  ///< For animation.
  Quality quality{};
  std::span<const Piece> pieces{};
  Block medium = Block::Air;  ///< The fluid that the eye is in.
  bool buried = false;        ///< The eye is inside an opaque block.
  std::optional<BlockPos> outlined{};
  Effect effect = Effect::None;
  Culling culling{};
};

}  // namespace farfell
