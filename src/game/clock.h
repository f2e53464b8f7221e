#pragma once

#include <cmath>

namespace farfell {

/// The game advances in steps of this many seconds, whatever the frame rate.
inline constexpr double kTick = 1.0 / 60;

/// Hours since midnight.
struct TimeOfDay {
  double hours = 9;

  static constexpr double kSecondsPerDay = 20 * 60;

  TimeOfDay after(double seconds) const {
    return {std::fmod(hours + seconds * 24 / kSecondsPerDay, 24)};
  }
};

}  // namespace farfell
