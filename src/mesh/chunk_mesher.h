#pragma once

#include "mesh/block_mesh.h"
#include "voxel/light_field.h"
#include "voxel/neighbourhood.h"

namespace farfell {

struct MeshOptions {
  /// Water that moves needs a vertex at every block, and its shores marked.
  bool wavy = false;
  /// The cores of crowns are a quarter of a forest's quads, and show only from near by.
  bool cores = true;
  /// For a chunk that may be drawn among far tiles, whose ground is only roughly at its own height.
  bool skirts = false;
};

/// The visible faces of the centre chunk, lit and merged. Any thread may call it.
BlockMesh meshChunk(const Neighbourhood& blocks, const LightField& light, MeshOptions options = {});

}  // namespace farfell
