#pragma once

#include <chrono>

#include "audio/sound.h"

namespace farfell {

/// What the game sends to a speaker process, byte for byte, as one packet on its standard input.
/// Gains are final. Each order repeats all that lasts, so any of them may be lost.
struct SpeakerOrder {
  using Clock = std::chrono::steady_clock;

  Clock::time_point sent{};
  std::array<Cue, 4> cues{};  ///< Spare ones have no gain.
  Ambience ambience{};
  float music = 0;
};

/// How a speaker process ended. A crash counts as Unplayable.
enum class Ending : std::uint8_t { Finished, Unplayable, NoDevice };

}  // namespace farfell
