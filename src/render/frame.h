#pragma once

#include <optional>
#include <span>

#include "game/clock.h"
#include "game/look.h"
#include "game/mote.h"
#include "game/preview.h"
#include "game/weather.h"
#include "render/effect.h"
#include "render/passes.h"
#include "terrain/roofs.h"
#include "terrain/tile_tree.h"

namespace farfell {

struct RopeFigure;

/// The description of one picture.
struct Frame {
  glm::dvec3 eye{0};
  Look look{};
  double fieldOfView = 72;  ///< Degrees from top to bottom.
  double renderScale = 1;   ///< Pixels drawn for each of the canvas, each way.
  TimeOfDay time{};
  Weather weather{};
  double seconds = 0;  ///< For animation.
  Quality quality{};
  std::span<const Piece> pieces{};
  /// Pieces that are fading in or out over the others.
  std::span<const Piece> ghosts{};
  double ghostOpacity = 0;
  std::span<const Mote> motes{};
  std::span<const RopeFigure* const> ropes{};
  const Roofs* roofs = nullptr;  ///< Null if nothing is falling.
  Block medium = Block::Air;     ///< The fluid that the eye is in.
  bool buried = false;           ///< The eye is inside an opaque block.
  Preview preview{};
  Effect effect = Effect::None;
  Inspection inspection{};
  bool still = false;  ///< It stands alone, and must owe nothing to earlier frames.
};

}  // namespace farfell
