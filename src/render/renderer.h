#pragma once

#include "render/block_pass.h"
#include "render/effect_pass.h"
#include "render/gpu_timer.h"
#include "render/outline_pass.h"
#include "render/relief_pass.h"
#include "render/sky_pass.h"

namespace farfell {

/// Turns a Frame into pixels. Its OpenGL context must be current whenever it is made, used or
/// destroyed.
class Renderer {
 public:
  explicit Renderer(const BlockImages& images)
      : textures_(images, driver_), passes_(std::make_unique<Passes>(ShaderFolder{}, textures_)) {}

  /// Compiles every shader afresh. If that throws Failure, the old ones are still in use.
  void loadShaders(const ShaderFolder& shaders);

  TileStore& tiles() { return tiles_; }

  /// The canvas must have a depth buffer. Leaves depth testing, culling and blending off.
  FrameCost draw(const Frame& frame, const Canvas& canvas);

 private:
  struct Passes {
    Passes(const ShaderFolder& shaders, const BlockTextures& textures)
        : blocks(shaders, textures),
          reliefs(shaders),
          sky(shaders),
          outline(shaders),
          effects(shaders) {}
    BlockPass blocks;
    ReliefPass reliefs;
    SkyPass sky;
    OutlinePass outline;
    EffectPass effects;
  };

  void run(Pass pass, const Frame& frame, auto&& draw);
  void drawScene(const Frame& frame, const Canvas& canvas);
  void drawWorld(const Frame& frame, const Camera& camera, const Daylight& daylight,
                 const Canvas& canvas);

  Driver driver_ = Driver::current();
  FrameCost cost_;
  GpuTimer gpuTimer_;
  Occlusion occlusion_;
  Buffer frameUniforms_;
  TileStore tiles_;
  BlockTextures textures_;
  std::unique_ptr<Passes> passes_;
};

}  // namespace farfell
