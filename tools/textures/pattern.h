#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <vector>

#include "textures/sprite.h"

namespace farfell::art {

/// Picks one variation of a pattern.
using Seed = std::uint64_t;

/// A smooth quantity, not yet cut into shades.
using Field = Tile<float>;

/// A whole number from 0 to `count` - 1 that depends on the seed and the key alone.
int pick(Seed seed, int key, int count);

/// Stands in for sin(2 pi turns), which differs between C libraries.
float wave(float turns);

/// The squared length of a step by the shortest way round the tile. Where `stretch` is above 1,
/// steps sideways count for less and shapes built on it come out wide; below 1, tall.
float squaredLength(Point step, float stretch = 1);

/// Evenly spread places that form no rows.
std::vector<Point> scatter(Seed seed, int count, float stretch = 1);

/// Value noise from 0 to 1, on a lattice of so many columns and rows.
Field clouds(Seed seed, int columns, int rows);

/// Cuts a field into bands of rising shade, whose areas are in the proportions given.
Shades posterise(const Field& field, int darkest, std::initializer_list<int> shares);

/// Merges every pixel that has no like neighbour into the cluster beside it.
Shades clustered(Shades shades);

/// Soft patches one shade either side of the middle: the underpainting of most materials.
Shades mottle(Seed seed, int columns, int rows);

/// Small marks repeated evenly over a ground.
struct Strewing {
  Sprites sprites;
  int count = 0;
  float stretch = 1;
  int ground = kMid;
};

/// The calmest way found to strew the marks.
Shades strewn(Seed seed, const Strewing& strewing);

/// Draws many variations and keeps the one that shows least as a grid when it covers a hillside.
Shades calmest(Seed seed, const std::function<Shades(Seed)>& draw);

}  // namespace farfell::art
