#pragma once

#include "core/coordinates.h"
#include "voxel/block.h"
#include "worldgen/biome.h"

namespace farfell {

/// Everything that the surface function knows about one column.
struct Ground {
  static constexpr float kFarFromRivers = 1000;
  static constexpr float kAlcove = 6.5F;
  static constexpr float kSnowLine = 304;  ///< In a mild climate.

  /// What set the height: the seed, the blend around a LandPatch, or the patch itself.
  enum class Origin : std::uint8_t { Natural, Margin, Patch };

  float height = 0;  ///< Of the surface, unrounded.
  float slope = 0;   ///< Rise a block.
  Block fluid = Block::Water;
  std::int16_t fluidTop = kSeaLevel;  ///< Fluid lies here only if this is above top().
  Biome biome = Biome::Meadow;
  Biome lowland = Biome::Meadow;  ///< What the climate would make of this place were it flat.
  bool sheer = false;             ///< There may be cliffs here.
  bool waterfall = false;
  bool glade = false;   ///< Trees keep back from here, so that a waterfall or a patch can be seen.
  bool bedded = false;  ///< Bare rock lies in warm, level beds, as in the wall of a canyon does.
  Origin origin = Origin::Natural;
  Block coat = Block::Air;  ///< The top block, if a patch has chosen it.

  float warmth = 0;  ///< At sea level.
  float moisture = 0;
  float chill = 0;      ///< Blocks by which the snow line is lower than the warmth would have it.
  float steepness = 1;  ///< How much of the slope counts against soil.
  float inland = 0;     ///< 0 at the shore, 1 about a kilometre from it, and negative at sea.
  float massif = 0;     ///< Blocks of the height that are mountain.
  float ash = 0;        ///< From 0 outside the ashlands to 1 well inside.
  float crease = 0;     ///< -1 in a gully and 1 on a crest.
  float bank = kFarFromRivers;  ///< Blocks to the edge of a river or lake; negative within it.
  /// From 0 to 1: how deeply 3D noise may cut ledges into a slope, and hollows under a cliff.
  float ledges = 0;
  float undercut = 0;
  float alcove =
      0;  ///< The height of the middle of those hollows, which reach kAlcove up and down.

  /// Noises for whatever comes in patches: tens of blocks wide, a hundred or so, and many hundreds.
  float patch = 0;
  float grove = 0;
  float flavour = 0;

  /// The lowest Y that is not ground.
  int top() const { return static_cast<int>(height); }
  bool isNatural() const { return origin == Origin::Natural; }
  bool isWet() const { return fluidTop > top(); }
  /// Blocks above the line of lasting snow; negative below it.
  float aboveSnow() const {
    return height - (kSnowLine - chill + warmth * 36 + grove * 7 + patch * 3);
  }
};

}  // namespace farfell
