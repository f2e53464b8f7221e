#include "render/frame_uniforms.h"

namespace farfell {
namespace {

// Patterns in the shaders repeat within these, so the wrap is not seen.
constexpr double kWrapBlocks = 1024;
constexpr double kWrapSeconds = 3600;

}  // namespace

FrameUniforms::FrameUniforms(const Frame& frame, const Camera& camera, const Daylight& sky,
                             glm::ivec2 pixels)
    : viewProjection(camera.viewProjection()) {
  const glm::vec3 eye{glm::mod(frame.eye.x, kWrapBlocks), frame.eye.y,
                      glm::mod(frame.eye.z, kWrapBlocks)};
  // Whoever asks to see further is given clearer air.
  const double hazeDensity = 1 / (2200 + 0.2 * frame.quality.view);
  rows = {glm::vec4{camera.rays()[0], Camera::kNearPlane},
          {camera.rays()[1], frame.quality.view},
          {camera.rays()[2], frame.quality.plants},
          {eye, std::fmod(frame.seconds, kWrapSeconds)},
          {sky.toSun, sky.starlight},
          {sky.toLight, hazeDensity},
          {sky.directLight, frame.medium != Block::Air},
          {sky.skyLight, pixels.y},
          {sky.zenith, static_cast<double>(pixels.x) / pixels.y},
          {sky.horizon, 0},
          {sky.horizonSunward, 0},
          {sky.sunGlow, 0},
          {sky.pole, 0}};
}

}  // namespace farfell
