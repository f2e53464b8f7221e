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

/// Most loops have so little treble that half the samples are enough.
enum class Treble : std::uint8_t { Kept, Cut };

Recording masterClip(const Signal& sound);
/// The loop is two seconds shorter than the sound.
Recording masterLoop(const Signal& sound, Treble treble);
Recording masterPiece(const Stereo& music);

}  // namespace farfell::synth
