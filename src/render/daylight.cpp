#include "render/daylight.h"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>

#include "render/scattering.h"

namespace farfell {
namespace {

/// Radians by which the noon sun stands south of overhead.
constexpr float kLatitude = 0.6F;
/// The sine of the sun's elevation at which direct light passes to the moon, and is nothing.
constexpr float kHandover = -0.06F;

// Nights are far brighter than real ones, so that they can be played.
constexpr glm::vec3 kMoonlight{0.06F, 0.085F, 0.15F};
constexpr glm::vec3 kNightSkyLight{0.022F, 0.032F, 0.07F};
constexpr glm::vec3 kNightZenith{0.0004F, 0.0013F, 0.008F};
constexpr glm::vec3 kNightHorizon{0.005F, 0.013F, 0.045F};

/// A day is short, so the air is shown a lower sun than there is, which draws out the golden hours.
glm::vec3 lingering(const glm::vec3& toSun) {
  return glm::normalize(
      toSun *
      glm::vec3{1,
                glm::mix(0.5F, 1.F, glm::smoothstep(0.05F, 0.6F, std::max(toSun.y, -3 * toSun.y))),
                1});
}

float luminance(const glm::vec3& light) { return glm::dot(light, glm::vec3{0.25F, 0.6F, 0.15F}); }

glm::vec3 greyed(const glm::vec3& light, float share) {
  return glm::mix(light, luminance(light) * glm::vec3{0.92F, 1, 1.12F}, share);
}

}  // namespace

Daylight::Daylight(TimeOfDay time, double gloomHere) : gloom(static_cast<float>(gloomHere)) {
  const auto angle = static_cast<float>(time.sunAngle());
  const glm::vec3 noon{0, std::cos(kLatitude), std::sin(kLatitude)};
  pole = {0, noon.z, -noon.y};
  toSun = glm::vec3{std::cos(angle), 0, 0} + noon * std::sin(angle);
  const bool day = toSun.y > kHandover;
  toLight = day ? toSun : -toSun;
  starlight = (1 - glm::smoothstep(-0.2F, -0.04F, toSun.y)) * (1 - gloom);

  // The eye makes up for most of the fading of the day, but not all.
  const float overhead = luminance(scatteredLight({0, 1, 0}, lingering(toSun)));
  exposure_ = 0.85F / std::pow(overhead + 2e-5F, 0.52F);
  overcast_ =
      greyed(glm::vec3{exposure_ * overhead * (4.2F - 2.7F * gloom)}, 1) + kNightHorizon * 0.5F;

  const auto adapted = [](const glm::vec3& sun) {
    return sun / std::pow(luminance(sun) + 1e-4F, 0.8F);
  };
  const float moon = 0.72F + 0.28F * std::cos(static_cast<float>(time.moonPhase()));
  const glm::vec3 moonlight = kMoonlight * moon * glm::smoothstep(-kHandover, 0.25F, -toSun.y);
  const glm::vec3 sunlight =
      adapted(sunlightAt(0.3F, std::max(lingering(toSun).y, 0.F) * 0.8F + 0.025F));
  // A low sun strikes the ground at a slant, and is strengthened to keep the land from going dull.
  const float strength = glm::mix(1.05F, 0.68F, glm::smoothstep(0.1F, 0.8F, toSun.y));
  const glm::vec3 direct =
      day ? sunlight * strength * glm::smoothstep(kHandover, 0.02F, toSun.y) : moonlight;
  directLight = direct * (1 - 0.97F * glm::smoothstep(0.2F, 0.9F, gloom));
  cloudLight = moonlight * 0.5F +
               adapted(sunlightAt(3, std::max(lingering(toSun).y * 0.6F + 0.012F, -0.008F))) *
                   glm::smoothstep(-0.13F, 0.F, toSun.y);
  sunGlow = glm::sqrt(sunlight) * 0.2F * glm::smoothstep(-0.12F, 0.F, toSun.y) * (1 - gloom);

  const glm::vec3 dome = (skyAt(0, 0.2F) + skyAt(1.6F, 0.3F) * 2.F + skyAt(3.1F, 0.6F)) / 4.F;
  skyLight = greyed(dome * dome, 0.72F) *
                 (0.8F + 0.35F * glm::smoothstep(0.05F, 0.6F, toSun.y) + 0.25F * gloom) +
             kNightSkyLight;
}

glm::vec3 Daylight::skyTowards(const glm::vec3& direction) const {
  const float height = std::max(direction.y, 0.F);
  // The last degrees above the horizon would be brown with dust.
  const glm::vec3 lifted = glm::normalize(glm::vec3{direction.x, height + 0.035F, direction.z});
  glm::vec3 light = scatteredLight(lifted, lingering(toSun)) * exposure_;
  light = glm::max(greyed(light, -0.3F), 0.F);
  // Mostly by the brightest channel, or a sunset would burn out to white.
  const float peak = std::max({light.r, light.g, light.b, 1e-6F});
  light = glm::mix(light * (1 - std::exp(-peak)) / peak, 1.F - glm::exp(-light), 0.3F) +
          glm::mix(kNightZenith, kNightHorizon, std::pow(1 - height, 4.F));
  return glm::sqrt(glm::mix(light, overcast_, glm::smoothstep(0.F, 0.9F, gloom)));
}

glm::vec3 Daylight::skyAt(float bearing, float height) const {
  const float angle = std::atan2(toSun.z, toSun.x) + bearing;
  const float level = std::sqrt(1 - height * height);
  return skyTowards({std::cos(angle) * level, height, std::sin(angle) * level});
}

}  // namespace farfell
