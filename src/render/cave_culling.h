#pragma once

#include <set>
#include <span>
#include <vector>

#include "render/camera.h"

namespace farfell {

struct ChunkCaves {
  ChunkPos pos;
  std::span<const Cave> caves;
};

/// Bit n stands for section n.
using SectionSet = std::uint32_t;

struct CaveSight {
  /// Where on the screen anything that the sky lights can be seen.
  ScreenArea outdoors;
  /// For each chunk, the sections whose sunless walls can be seen.
  std::vector<SectionSet> sections;
  /// The places beyond the given chunks into which sight follows a cave.
  std::set<ChunkPos> exits{};
};

/// Follows sight from the eye through the mouths and openings of caves. Each opening narrows the
/// part of the screen through which the next is seen, so a winding cave ends the search in a few
/// steps.
CaveSight lookIntoCaves(const Camera& camera, std::span<const ChunkCaves> chunks);

}  // namespace farfell
