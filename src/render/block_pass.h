#pragma once

#include "render/block_textures.h"
#include "render/draw_list.h"
#include "render/program.h"

namespace farfell {

/// Draws blocks, near and far. Each call returns the number of quads drawn.
class BlockPass {
 public:
  BlockPass(const ShaderFolder& shaders, const BlockTextures& textures)
      : textures_(textures),
        matte_(shaders, "matte"),
        cutout_(shaders, "cutout"),
        lustrous_(shaders, "lustrous"),
        blended_(shaders, "blended") {}

  std::size_t drawCutouts(const Frame& frame, const DrawList& list);
  std::size_t drawOpaque(const Frame& frame, const DrawList& list);
  std::size_t drawBlended(const DrawList& list);

 private:
  struct Shader {
    Shader(const ShaderFolder& folder, const std::string& name)
        : program(folder, name + ".vert", name + ".frag", {"blocks", "materials"}) {}
    Program program;
    GLint origin = program.uniform("origin");
  };
  /// Distances from the eye, in blocks.
  struct Band {
    int from = 0;
    int to = std::numeric_limits<int>::max();
  };

  std::size_t draw(const Frame& frame, const DrawList& list, const Shader& shader, Batch batch,
                   Band band);

  const BlockTextures& textures_;
  Shader matte_;
  Shader cutout_;
  Shader lustrous_;
  Shader blended_;
  QuadRuns runs_;
};

}  // namespace farfell
