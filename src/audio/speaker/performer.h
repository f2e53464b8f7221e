#pragma once

#include <QAudioDevice>
#include <QMediaDevices>
#include <cstdlib>

#include "audio/order.h"

namespace farfell {

/// Leaves at once: Qt Multimedia's destructors can hang on a device that has gone.
[[noreturn]] inline void leave(Ending ending) { std::_Exit(static_cast<int>(ending)); }

/// Leaves if there is none, since Qt crashes or waits for ever on a missing device.
inline QAudioDevice outputDevice() {
  QAudioDevice device = QMediaDevices::defaultAudioOutput();
  if (device.isNull()) leave(Ending::NoDevice);
  return device;
}

/// A gain that follows its goal smoothly, since a jump would click.
struct Fader {
  static constexpr std::chrono::milliseconds kPeriod{20};

  float goal = 0;
  float gain = 0;

  /// Closes this share of the gap, once a kPeriod.
  void glide(float share) {
    constexpr float kInaudible = 5e-4F;
    gain = std::abs(goal - gain) < kInaudible ? goal : gain + (goal - gain) * share;
  }
};

}  // namespace farfell
