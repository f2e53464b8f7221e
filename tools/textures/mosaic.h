#pragma once

#include "textures/pattern.h"

namespace farfell::art {

/// A tile divided into pieces, such as stones, bricks or plates of bark. Each pixel holds the
/// number of its piece, or kJoint.
using Mosaic = Tile<int>;
inline constexpr int kJoint = -1;

/// The Voronoi cells of scattered places, touching one another.
Mosaic cells(Seed seed, int count, float stretch = 1);

/// Bends the straight edges between pieces.
Mosaic roughened(const Mosaic& mosaic, Seed seed);

/// Opens a joint one pixel wide wherever two pieces touch.
Mosaic parted(const Mosaic& mosaic);

/// Courses of bricks, each set half a brick along from the last. The sizes include the joints.
Mosaic runningBond(int width, int height);

/// Squares in rows and columns. The size includes the joints.
Mosaic stackBond(int size);

/// A mosaic drawn with one letter for each piece and dots for the joints.
Mosaic laidOut(Sprite plan);

/// How the pieces of a mosaic catch the light, in shades.
struct Relief {
  int variety = 1;  ///< How far a piece may differ from the surface it is cut from.
  int light = 1;    ///< Added along its top and left edges.
  int shadow = 1;   ///< Taken from its bottom and right edges.
  int joint = kDarkest;
};

/// Raises the pieces out of a surface, lit from the top left.
Shades emboss(const Mosaic& mosaic, Seed seed, const Relief& relief,
              const Shades& surface = Shades{kMid});

/// Raises the square that lies `inset` pixels in from the edges by so many shades, or sinks it.
Shades bevelled(Shades surface, int inset, int height);

/// Flat faces that meet in sharp edges, each cell rising to a point like a cut gem.
Shades facets(Seed seed, int count);

}  // namespace farfell::art
