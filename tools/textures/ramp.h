#pragma once

#include <array>

#include "textures/tile.h"

namespace farfell::art {

/// The seven opaque colours of one material, from its deepest shadow to its highlight.
class Ramp {
 public:
  /// Passes through three colours, each given as 0xRRGGBB.
  Ramp(Colour shadow, Colour mid, Colour light);

  /// Cools toward violet below `mid` and warms toward sunlight above it. A contrast of 10 percent
  /// suits open ground, and one of 50 suits masonry.
  static Ramp around(Colour mid, int contrastPercent);

  /// Shades beyond either end take that end's colour.
  Colour operator[](int shade) const;

 private:
  std::array<Colour, kLightest + 1> steps_{};
};

Colour withAlpha(Colour colour, int alpha);

/// Gives clear pixels the mean colour of the rest, so that filtering leaves no dark fringe.
Picture bled(const Picture& picture);

/// Colours a drawing, over a picture that shows wherever the drawing is clear.
Picture paint(const Shades& shades, const Ramp& ramp, Picture under = Picture{});

/// Paints in pure greys, `step` levels apart and averaging `mean`, for the game to tint.
Picture paintGrey(const Shades& shades, int mean, int step);

}  // namespace farfell::art
