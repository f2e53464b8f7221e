#pragma once

#include <string_view>

#include "sounds/instruments.h"

namespace farfell::synth {

/// Some bars of music, with `|` between them. A note is a name and an octave, or `r` for a rest,
/// and lasts one beat unless it says otherwise: `F#5:1.5 Eb4 r:0.5`.
struct Passage {
  std::string_view chords;  ///< One a bar, spelled out from the bass up.
  std::string_view melody{};
  std::string_view answer{};  ///< A second voice.
};

struct Part {
  Instrument instrument = nullptr;  ///< None is silent.
  double force = 0;
};

/// Who plays a passage, and how.
struct Scoring {
  Part melody{};
  Part answer{};
  Part broken{};  ///< Plays each chord one note at a time.
  /// The even divisions of a bar: which note of the chord each has, from 0 for the bass, or `.`.
  std::string_view figure{};
  Part held{};  ///< Holds each chord for its bar.
};

/// Plays passages one after another, as people would: a little unevenly, swelling through each
/// phrase and easing off at its end.
class Ensemble {
 public:
  Ensemble(int beatsInBar, double beatsAMinute)
      : beatsInBar_(beatsInBar), beat_(60 / beatsAMinute) {}

  /// Throws if a note cannot be read, or a bar is too long or too short.
  void play(const Passage& passage, const Scoring& scoring);
  /// Rolls a last chord and lets it die, in a hall whose echo lasts `decay` seconds.
  Stereo finish(std::string_view chord, const Part& part, double decay);

 private:
  struct Note {
    double hertz = 0;  ///< Zero for a rest.
    double beats = 1;
  };

  static std::vector<Note> read(std::string_view bar);
  double timeOf(double beat) const;
  void sing(std::string_view line, const Part& part, double pan);
  void accompany(const std::vector<Note>& chord, double start, const Scoring& scoring);
  /// `pan` runs from -1 on the left to 1 on the right.
  void sound(const Part& part, const Note& note, double beat, double pan);

  int beatsInBar_;
  double beat_;       ///< Seconds.
  double now_ = 0.3;  ///< When the present passage begins.
  double beats_ = 0;  ///< Its length.
  Random random_{Key{} / "ensemble"};
  Stereo dry_;
};

}  // namespace farfell::synth
