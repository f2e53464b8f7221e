#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "game/rope_figures.h"
#include "render/camera.h"
#include "render/frame.h"
#include "render/program.h"

namespace farfell {

/// Draws ropes. A mesh is uploaded when it is in view and has changed.
class RopePass {
 public:
  /// Draws those whose box `shows`. The program must be in use, with any block textures bound.
  void draw(const Program& program, const Frame& frame,
            const std::function<bool(const ViewBox&)>& shows);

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
