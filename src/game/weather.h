#pragma once

#include <array>
#include <string_view>

#include "core/seed.h"
#include "game/clock.h"
#include "worldgen/biome.h"

namespace farfell {

/// Clouds lie between these heights, above any mountain or build.
inline constexpr double kCloudBase = 560;
inline constexpr double kCloudTop = 800;

/// The weather that the player asks for. Rain stands for whatever falls in that place.
enum class Forecast : std::uint8_t { Changing, Clear, Overcast, Rain };
inline constexpr std::array<std::string_view, 4> kForecastNames{"changing", "clear", "overcast",
                                                                "rain"};

/// Each from 0 to 1.
struct Weather {
  double gloom = 0;
  double rain = 0;
  double snow = 0;
  double ash = 0;

  Weather towards(const Weather& goal, double share) const;
};

/// A pure function, so a world has the same weather whenever it is opened. Its first day is clear.
Weather weatherAt(Forecast forecast, Seed seed, TimeOfDay time, Biome biome, double height);

}  // namespace farfell
