#pragma once

#include <cmath>
#include <numbers>

namespace farfell {

/// The game advances in steps of this many seconds, whatever the frame rate.
inline constexpr double kTick = 1.0 / 60;

struct TimeOfDay {
  double hours = 9;  ///< Since midnight.
  double day = 0;    ///< Whole days since the world began.

  double total() const { return day * 24 + hours; }
  TimeOfDay after(double moreHours) const {
    const double days = std::floor((hours + moreHours) / 24);
    return {hours + moreHours - days * 24, day + days};
  }

  /// Radians that the sun has travelled since it rose, at six.
  double sunAngle() const { return (hours - 6) * std::numbers::pi / 12; }
  /// Radians from full, which it is at the end of the first day and every eighth after.
  double moonPhase() const { return std::fmod(total() / 24 + 7, 8) * std::numbers::pi / 4; }
};

}  // namespace farfell
