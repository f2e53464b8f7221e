#pragma once

#include "render/block_pass.h"
#include "render/effect_pass.h"
#include "render/outline_pass.h"
#include "render/relief_pass.h"
#include "render/sky_pass.h"

namespace farfell {

/// Turns a Frame into pixels. Its OpenGL context must be current whenever it is made, used or
/// destroyed.
class Renderer {
 public:
  explicit Renderer(const BlockImages& images) : blocks_(images, Driver::current()) {}

  TileStore& tiles() { return tiles_; }

  /// The canvas must have a depth buffer. Leaves depth testing, culling and blending off.
  FrameCost draw(const Frame& frame, const Canvas& canvas);

 private:
  void run(Pass pass, const Frame& frame, auto&& draw);
  void drawWorld(const Frame& frame, const Camera& camera, const Daylight& daylight,
                 const Canvas& canvas);

  FrameCost cost_;
  Buffer frameUniforms_;
  TileStore tiles_;
  BlockPass blocks_;
  ReliefPass reliefs_;
  SkyPass sky_;
  OutlinePass outline_;
  EffectPass effects_;
};

}  // namespace farfell
