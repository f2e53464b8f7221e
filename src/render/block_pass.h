#pragma once

#include "render/block_textures.h"
#include "render/draw_list.h"
#include "render/program.h"

namespace farfell {

/// Draws blocks, near and far. Both calls return the number of quads drawn.
class BlockPass {
 public:
  BlockPass(const BlockImages& images, const Driver& driver) : textures_(images, driver) {}

  std::size_t drawUnblended(const Frame& frame, const DrawList& list);
  std::size_t drawBlended(const DrawList& list);

 private:
  struct Shader {
    explicit Shader(const std::string& name)
        : program(name + ".vert", name + ".frag", {"blocks", "materials"}) {}
    Program program;
    GLint origin = program.uniform("origin");
  };
  /// Distances from the eye, in blocks.
  struct Band {
    float from = 0;
    float to = std::numeric_limits<float>::max();
  };

  std::size_t draw(const Frame& frame, const DrawList& list, const Shader& shader, Batch batch,
                   Band band);

  BlockTextures textures_;
  Shader matte_{"matte"};
  Shader cutout_{"cutout"};
  Shader lustrous_{"lustrous"};
  Shader blended_{"blended"};
  QuadRuns runs_;
};

}  // namespace farfell
