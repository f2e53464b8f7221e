#pragma once

#include <vector>

#include "render/camera.h"
#include "render/frame.h"
#include "render/tile_store.h"

namespace farfell {

/// What survives culling in one frame, from front to back.
struct DrawList {
  struct Part {
    const MeshPart* part;
    ViewBox box;
    FaceSet skirts{};
    FaceSet footings{};
  };
  struct Blocks {
    BlockBuffers* buffers;
    Placing placing;
    std::size_t firstPart;  ///< In `parts`.
    std::size_t partCount;
  };
  struct Blended {
    BlockBuffers* buffers;
    Placing placing;
    int part;
  };
  struct Relief {
    ReliefBuffers* buffers;
    Placing placing;
    Piece piece;
  };

  DrawList(const Frame& frame, const Camera& camera, TileStore& tiles, const Occlusion& sieve);

  std::span<const Part> partsOf(const Blocks& mesh) const {
    return std::span{parts}.subspan(mesh.firstPart, mesh.partCount);
  }

  const Occlusion& occlusion;
  std::vector<Blocks> blocks;
  std::vector<Part> parts;
  std::vector<Blended> blended;
  std::vector<Relief> reliefs;
  /// Where the sky can be seen. Anywhere else that nothing is drawn is the dark of a distant cave.
  ScreenArea outdoors;
};

}  // namespace farfell
