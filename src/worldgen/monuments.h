#pragma once

#include "noise/random.h"
#include "worldgen/model.h"

// Each key gives a different one. They stand on nearly level ground.
namespace farfell {

/// What a building is made of.
struct Masonry {
  Block sound = Block::StoneBricks;
  Block cracked = Block::CrackedStoneBricks;
  Block overgrown = Block::MossyStoneBricks;  ///< Creeps up from the ground.
  Block paving = Block::MossyCobblestone;
};

/// A round tower with a stair inside and a beacon under its roof.
Model buildWatchtower(Key key, const Masonry& masonry);

/// The broken walls, arcades and corner tower of a hall.
Model buildRuins(Key key, const Masonry& masonry);

/// Standing stones, some with lintels, around a glowing altar.
Model buildStoneCircle(Key key, const Masonry& masonry);

/// A natural span of banded clay along X, for ground at the height `level`.
Model buildArch(Key key, int level);

}  // namespace farfell
