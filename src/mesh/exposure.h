#pragma once

#include <array>

#include "voxel/obstacles.h"

namespace farfell {

/// Some of the faces of a section's blocks, by Face.
using FaceBits = std::array<SectionBits, kFaces.size()>;

/// The faces of opaque cubes and of leaves that can be seen. A crown is a skin with holes over a
/// solid core, because the faces between would be drawn many deep.
struct CubeExposure {
  /// For the section that starts at `baseY`.
  CubeExposure(const Obstacles& obstacles, int baseY, bool cores);

  FaceBits shown;
  /// Those that have their block's second look: the riser of a step, or the core of a crown.
  FaceBits varied;
};

/// The faces of some blocks that nothing opaque hides, nor any of `hiders`.
FaceBits exposedFaces(const SectionBits& blocks, const Obstacles& obstacles, const WideBits& hiders,
                      int baseY);

}  // namespace farfell
