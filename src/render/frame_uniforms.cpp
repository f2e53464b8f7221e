#include "render/frame_uniforms.h"

namespace farfell {
namespace {

// Patterns in the shaders repeat within these, so the wrap is not seen.
constexpr double kWrapBlocks = 1024;
constexpr double kWrapSeconds = 3600;
constexpr double kWideWrapBlocks = 8192;
/// Blocks a second.
constexpr glm::dvec2 kWind{-5, 2};

}  // namespace

FrameUniforms::FrameUniforms(const Frame& frame, const Camera& camera, const Daylight& sky,
                             glm::ivec2 pixels)
    : viewProjection(camera.viewProjection()) {
  const glm::vec3 eye{glm::mod(frame.eye.x, kWrapBlocks), frame.eye.y,
                      glm::mod(frame.eye.z, kWrapBlocks)};
  // Whoever asks to see further is given clearer air.
  const Weather& weather = frame.weather;
  const double murk = 1 + 1.5 * sky.gloom + 5 * std::max({weather.rain, weather.snow, weather.ash});
  const double hazeDensity = murk / (2800 + 0.2 * frame.quality.view);
  const auto level = [&](Flourish flourish) {
    const bool skipped =
        flourish == Flourish::Shadows && frame.inspection.skipped[indexOf(Pass::Shadows)];
    return skipped ? 0 : static_cast<int>(frame.quality.levelOf(flourish));
  };
  const glm::dvec2 place{frame.eye.x, frame.eye.z};
  const glm::dvec2 drift = glm::mod(place + kWind * frame.seconds, kWideWrapBlocks);
  const glm::vec3 horizon = sky.skyAt(2, 0);
  const glm::vec3 zenith = glm::mix(sky.skyAt(2, 0.45F), sky.skyAt(2, 0.9F), 0.6F);
  rows = {glm::vec4{camera.rays()[0], Camera::kNearPlane},
          {camera.rays()[1], frame.quality.view},
          {camera.rays()[2], frame.quality.plants},
          {eye, std::fmod(frame.seconds, kWrapSeconds)},
          {sky.toSun, sky.starlight},
          {sky.toLight, hazeDensity},
          {sky.directLight, frame.medium != Block::Air},
          {sky.skyLight, pixels.y},
          {zenith, static_cast<double>(pixels.x) / pixels.y},
          {horizon, sky.gloom},
          {sky.skyAt(0.25F, 0.01F), weather.rain},
          {sky.sunGlow, frame.time.moonPhase()},
          {sky.pole, frame.quality.hasWaves() ? frame.quality.detail : 0},
          {sky.cloudLight, 0.41 + 0.6 * weather.gloom},
          {drift, kCloudBase, kCloudTop},
          {level(Flourish::Shadows), level(Flourish::Clouds), level(Flourish::Water),
           level(Flourish::Sway)},
          {level(Flourish::Detail), level(Flourish::Bloom), glm::mod(place, kWideWrapBlocks)}};
}

}  // namespace farfell
