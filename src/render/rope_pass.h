#pragma once

#include <cstdint>
#include <map>
#include <span>

#include "game/rope_figures.h"
#include "render/camera.h"
#include "render/program.h"

namespace farfell {

/// Draws ropes. A mesh is uploaded when it is in view and has changed.
class RopePass {
 public:
  /// The program, which has shaders/rope_vertex.glsl in it, must be in use, with the block textures
  /// bound.
  void draw(const Program& program, std::span<const RopeFigure* const> figures,
            const Camera& camera);

 private:
  struct Buffers {
    Buffers();

    VertexArray array;
    Buffer vertices;
    Buffer indices;
    std::uint64_t edition = 0;
    bool asSections = false;
  };

  std::map<RopeId, Buffers> buffers_;
};

}  // namespace farfell
