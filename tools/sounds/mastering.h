#pragma once

#include "sounds/signal.h"

// The last step of every recipe: an even loudness, no offset, and no click at either end.
namespace farfell::synth {

/// The contents of a sound file.
struct Recording {
  int rate = kRate;
  int channels = 1;
  std::vector<double> samples;  ///< Interleaved.
};

/// How long a sound masterLoop() needs.
inline constexpr double kLoopSource = 9;

Recording masterClip(const Signal& sound);
Recording masterLoop(const Signal& sound);
Recording masterPiece(const Stereo& music);

}  // namespace farfell::synth
