#pragma once

#include "worldgen/ground.h"
#include "worldgen/species.h"

namespace farfell {

/// What grows in a place.
struct Stand {
  float density = 0;  ///< The share of the sites for trees that have one.
  Species common = Species::Oak;
  Species rare = Species::Oak;
  float rarity = 0;  ///< The share of the trees that are `rare`.

  /// `draw` is from 0 to 1.
  Species species(float draw) const { return draw < rarity ? rare : common; }
};

/// A steeper slope never gives a denser stand, nor other species.
Stand standOn(const Ground& ground);

}  // namespace farfell
