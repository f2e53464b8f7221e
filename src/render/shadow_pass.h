#pragma once

#include "render/daylight.h"
#include "render/frame.h"
#include "render/rope_pass.h"
#include "render/shaders.h"
#include "render/tile_store.h"

namespace farfell {

/// Cascaded shadow maps for the sun or moon; shaders/rich/shadows.glsl reads them.
///
/// Each cascade is a sphere around the eye, so turning changes nothing, and it moves by whole
/// texels, so walking does not make its edges crawl. The sun turns about the pole, which is one of
/// the maps' axes. Wide cascades are cast by coarse tiles, and take turns to be redrawn.
class ShadowPass {
 public:
  static constexpr int kMostCascades = 5;

  ShadowPass(Shaders& shaders, RopePass& ropes) : shaders_(shaders), ropes_(ropes) {}

  /// Brings the maps up to date, and binds them. Returns the number of quads drawn. The
  /// blocks' pictures must be bound, for the holes in doors and bars.
  std::size_t draw(const Frame& frame, const Daylight& daylight, TileStore& tiles);

 private:
  struct Plan {
    double radius;    ///< Blocks.
    int finestLevel;  ///< Of the tiles that cast.
    int period;       ///< Frames between drawings.
  };
  struct Cascade {
    glm::dvec3 centre{0};
    glm::dmat3 axes{0};  ///< From the world's into the light's.
  };

  static std::span<const Plan> plansFor(Level level);
  void allocate(Level level);
  glm::mat4 matrixOf(int n, const glm::dvec3& eye) const;
  std::size_t drawCasters(int n, const Frame& frame, const Daylight& daylight, TileStore& tiles);

  Shaders& shaders_;
  RopePass& ropes_;
  Level level_ = Level::Off;
  int side_ = 0;  ///< Texels.
  std::uint64_t frames_ = 0;
  std::array<Cascade, kMostCascades> cascades_;
  Texture maps_;
  Framebuffer framebuffer_;
  Buffer uniforms_;
  QuadRuns runs_;
};

}  // namespace farfell
