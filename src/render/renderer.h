#pragma once

#include "render/block_pass.h"
#include "render/cloud_pass.h"
#include "render/effect_pass.h"
#include "render/film.h"
#include "render/gpu_timer.h"
#include "render/mote_pass.h"
#include "render/precipitation_pass.h"
#include "render/preview_pass.h"
#include "render/relief_pass.h"
#include "render/rope_pass.h"
#include "render/shadow_pass.h"
#include "render/sky_pass.h"

namespace farfell {

/// Turns a Frame into pixels. Its OpenGL context must be current whenever it is made, used or
/// destroyed.
class Renderer {
 public:
  explicit Renderer(const BlockImages& images)
      : blocks_(shaders_, images, driver_),
        motes_(shaders_, images.colours()),
        preview_(shaders_, images.colours()) {}

  TileStore& tiles() { return tiles_; }
  Shaders& shaders() { return shaders_; }

  /// The canvas must have a depth buffer. Leaves depth testing, culling and blending off.
  FrameCost draw(const Frame& frame, const Canvas& canvas);

 private:
  /// What the passes of one frame share.
  struct Shot {
    const Frame& frame;
    const Camera& camera;
    const Daylight& daylight;
    const DrawList& list;
    Canvas canvas;
  };

  void run(Pass pass, const Frame& frame, auto&& draw);
  void drawScene(const Frame& frame, const Canvas& canvas);
  void drawSolids(const Shot& shot);
  void drawLand(const Frame& frame, const DrawList& list);
  void drawGhosts(const Shot& shot);
  void drawSky(const Shot& shot);
  void drawBlended(const Shot& shot);

  Driver driver_ = Driver::current();
  FrameCost cost_;
  GpuTimer gpuTimer_;
  Shaders shaders_;
  Buffer frameUniforms_;
  Patterns patterns_;
  TileStore tiles_{driver_.isSoftware()};
  Occlusion occlusion_;
  Film film_{shaders_};
  RopePass ropes_;
  ShadowPass shadows_{shaders_, ropes_};
  BlockPass blocks_;
  ReliefPass reliefs_{shaders_};
  MotePass motes_;
  SkyPass sky_{shaders_};
  CloudPass clouds_{shaders_};
  PrecipitationPass precipitation_{shaders_};
  PreviewPass preview_;
  EffectPass effects_{shaders_};
};

}  // namespace farfell
