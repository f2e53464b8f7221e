#include "render/scattering.h"

#include <algorithm>
#include <numbers>

#include <glm/exponential.hpp>
#include <glm/geometric.hpp>

namespace farfell {
namespace {

// Lengths are in kilometres, and coefficients are for one of them at sea level.
constexpr float kEarth = 6360;
constexpr float kAirHeight = 8;  ///< Over which the density falls by e.
constexpr float kDustHeight = 1.2F;
constexpr glm::vec3 kAir{5.8e-3F, 13.5e-3F, 33.1e-3F};
constexpr glm::vec3 kOzone{2.6e-3F, 4.4e-3F, 0.2e-3F};  ///< As if it were mixed like the air.
constexpr float kDust = 5e-3F;
constexpr float kDustForwardness = 0.72F;
constexpr int kSteps = 14;

/// The path to space through a gas, as its equal at sea level: Chapman's function, approximated.
float column(float scaleHeight, float kilometres, float sine) {
  const float planet = kEarth / scaleHeight;
  const float height = kilometres / scaleHeight;
  const auto level = [](float radius) { return std::sqrt(std::numbers::pi_v<float> / 2 * radius); };
  const float outward = level(planet + height) * std::exp(-height) /
                        ((level(planet + height) - 1) * std::abs(sine) + 1);
  if (sine >= 0) return scaleHeight * outward;
  const float lowest = std::sqrt(1 - sine * sine) * (planet + height);
  return scaleHeight * (2 * level(lowest) * std::exp(std::min(planet - lowest, 20.F)) - outward);
}

glm::vec3 through(float air, float dust) { return glm::exp(-(kAir + kOzone) * air - kDust * dust); }

}  // namespace

glm::vec3 sunlightAt(float kilometres, float sunHeight) {
  return through(column(kAirHeight, kilometres, sunHeight),
                 column(kDustHeight, kilometres, sunHeight));
}

glm::vec3 scatteredLight(const glm::vec3& direction, const glm::vec3& toSun) {
  const float cosine = glm::dot(direction, toSun);
  const float airPhase = 0.75F * (1 + cosine * cosine);
  const float g = kDustForwardness;
  const float dustPhase = (1 - g * g) / std::pow(1 + g * g - 2 * g * cosine, 1.5F);
  // Light that has been scattered more than once comes from all of the higher air, and is blue.
  const glm::vec3 diffuse = glm::vec3{0.13F, 0.2F, 0.36F} / (1 + std::exp(1.3F - 27 * toSun.y));

  const float rise = kEarth * direction.y;
  const float length = std::sqrt(rise * rise + 2 * kEarth * 60) - rise;
  glm::vec3 light{0};
  float air = 0;
  float dust = 0;
  for (int n = 0; n < kSteps; ++n) {  // Steps lengthen as the air thins.
    const float share = (static_cast<float>(n) + 0.5F) / kSteps;
    const glm::vec3 point = direction * (length * share * share) + glm::vec3{0, kEarth + 0.2F, 0};
    const float step = length * 2 * share / kSteps;
    const float height = glm::length(point) - kEarth;
    const float airHere = std::exp(-height / kAirHeight) * step;
    const float dustHere = std::exp(-height / kDustHeight) * step;
    const glm::vec3 sun = sunlightAt(height, glm::dot(glm::normalize(point), toSun));
    light += through(air + airHere / 2, dust + dustHere / 2) *
             (kAir * airHere * (sun * airPhase + diffuse) +
              kDust * dustHere * (sun * dustPhase + diffuse));
    air += airHere;
    dust += dustHere;
  }
  return light;
}

}  // namespace farfell
