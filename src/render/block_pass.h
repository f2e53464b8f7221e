#pragma once

#include "render/block_textures.h"
#include "render/draw_list.h"
#include "render/shaders.h"

namespace farfell {

/// Draws blocks, near and far. Each call returns the number of quads drawn.
class BlockPass {
 public:
  BlockPass(Shaders& shaders, const BlockImages& images, const Driver& driver)
      : shaders_(shaders), textures_(images, driver) {}

  void bindTextures(const Frame& frame) { textures_.bind(frame.quality.isRich()); }

  std::size_t drawCutouts(const Frame& frame, const DrawList& list);
  std::size_t drawOpaque(const Frame& frame, const DrawList& list);
  std::size_t drawBlended(const Frame& frame, const DrawList& list);

  /// The program for the frame's style, with the block textures bound.
  const Program& use(const Frame& frame, Shader plain, Shader rich);

 private:
  /// Distances from the eye, in blocks.
  struct Band {
    int from = 0;
    int to = std::numeric_limits<int>::max();
  };

  std::size_t draw(const Frame& frame, const DrawList& list, const Program& program, Batch batch,
                   Band band);

  Shaders& shaders_;
  BlockTextures textures_;
  QuadRuns runs_;
};

}  // namespace farfell
