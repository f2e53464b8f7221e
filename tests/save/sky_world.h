#pragma once

#include "game/open_world.h"
#include "save/scratch.h"
#include "save/world_file.h"

namespace farfell {

// High in the air, in three chunks, so that nothing here depends on the land.
inline constexpr int kSky = 480;
inline constexpr std::array<BlockPos, 3> kSpots{{{1, kSky, 1}, {-20, kSky, 3}, {900, kSky, -700}}};

inline Start aloft() { return {.seed = Seed{7}, .at = Position{8.5, kSky, 8.5}, .flying = true}; }
inline Terrain& terrainOf(OpenWorld& world) { return world.game().terrain(); }
inline Game reading(const Path& path) { return Game{{.file = std::make_shared<WorldFile>(path)}}; }

}  // namespace farfell
