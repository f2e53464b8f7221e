#include "game/weather.h"

#include <glm/common.hpp>

#include "core/hash.h"

namespace farfell {
namespace {

constexpr double kSpellHours = 5;
/// Above this, rain falls as snow.
constexpr double kFreezingHeight = 330;

/// From 0 for clear through 1 for overcast to 2 for rain.
double severityOf(Forecast forecast, Seed seed, TimeOfDay time) {
  if (forecast != Forecast::Changing) return static_cast<int>(forecast) - 1;
  const auto spell = [&](double n) {
    const std::uint64_t chance = hashOf(hashOfText("weather"), seed.value, std::lround(n)) % 100;
    return n * kSpellHours < 30 || chance < 68 ? 0.0 : chance < 82 ? 1.0 : 2.0;
  };
  const double spells = time.total() / kSpellHours;
  return glm::mix(spell(std::floor(spells)), spell(std::floor(spells) + 1),
                  glm::smoothstep(0.7, 1.0, glm::fract(spells)));
}

}  // namespace

Weather Weather::towards(const Weather& goal, double share) const {
  const auto step = [share](double from, double to) {
    return std::abs(to - from) < 0.01 ? to : glm::mix(from, to, share);
  };
  return {step(gloom, goal.gloom), step(rain, goal.rain), step(snow, goal.snow),
          step(ash, goal.ash)};
}

Weather weatherAt(Forecast forecast, Seed seed, TimeOfDay time, Biome biome, double height) {
  const double severity = severityOf(forecast, seed, time);
  const double belowClouds = 1 - glm::smoothstep(kCloudBase, kCloudTop - 80, height);
  const double falling = std::max(severity - 1, 0.0) * belowClouds;
  Weather weather{.gloom = std::min(severity, 0.7 + 0.15 * severity)};
  if (biome == Biome::Ashlands) {
    weather.ash = std::max(falling, 0.15 * belowClouds);
  } else if (biome == Biome::Tundra || biome == Biome::Taiga || height > kFreezingHeight) {
    weather.snow = falling;
  } else if (!isArid(biome)) {
    weather.rain = falling;
  }
  return weather;
}

}  // namespace farfell
