#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "textures/ramp.h"

namespace farfell::art {

/// Character art, as rows parted by white space. A dot is clear. `0` to `6` are the shades of a
/// first ramp, `a` to `g` those of a second and `A` to `G` those of a third. `-` and `+` darken and
/// lighten what lies beneath by one shade.
using Sprite = std::string_view;
using Sprites = std::initializer_list<Sprite>;

struct Mark {
  Point at;
  char letter = '.';
};

/// All that is not clear in a sprite, placed from its top left corner.
std::vector<Mark> marksOf(Sprite sprite);

/// Draws the sprite's first ramp, and its darkening and lightening.
void stamp(Shades& shades, Sprite sprite, Point corner = {});

/// A sprite on an otherwise clear tile.
Shades drawn(Sprite sprite);

/// A sprite without clear edges, side by side with itself until the tile is full.
Shades repeated(Sprite sprite);

/// Stamps the sprites in turn, each centred on one of the places.
Shades strew(Shades shades, Sprites sprites, const std::vector<Point>& places);

/// Colours a sprite with up to three ramps.
Picture paint(Sprite sprite, std::initializer_list<Ramp> ramps, Picture under = Picture{});

}  // namespace farfell::art
