#pragma once

#include "noise/noise.h"
#include "voxel/tints.h"
#include "worldgen/biome.h"

namespace farfell {

/// The coarsest layer of the world: continents, heat, rain, and where ranges run.
class Climate {
 public:
  /// Warmth and moisture are in standard deviations from the world's mean.
  struct Sample {
    Points2 warped;   ///< The points, bent so that nothing drawn from them is straight.
    Field continent;  ///< 0 near coasts, 1 about a kilometre inland, and negative at sea.
    Field warmth;
    Field moisture;
  };

  explicit Climate(Key key);

  Sample at(const Points2& points) const;
  /// From 0 in the lowlands to 1 along the spine of a range.
  Field ruggedness(const Points2& warped, const Field& continent) const;

 private:
  Noise2 warpX_, warpZ_, continents_, warmth_, moisture_, ranges_, uplift_;
};

/// Seas and rivers freeze where it is colder than this.
inline constexpr float kFrozen = -1.25F;

Biome lowlandOf(float warmth, float moisture);

/// Each lowland's share of each point, by indexOf(). The shares add up to 1.
std::array<Field, kLowlandCount> lowlandShares(const Field& warmth, const Field& moisture);

Tints tintsOf(float warmth, float moisture, float inland);

}  // namespace farfell
