#pragma once

#include <cmath>

namespace farfell {

/// The game advances in steps of this many seconds, whatever the frame rate.
inline constexpr double kTick = 1.0 / 60;

/// Hours since midnight.
struct TimeOfDay {
  double hours = 9;

  TimeOfDay after(double moreHours) const { return {std::fmod(hours + moreHours, 24)}; }
};

}  // namespace farfell
