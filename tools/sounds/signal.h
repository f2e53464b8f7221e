#pragma once

#include <functional>
#include <numbers>
#include <vector>

#include "noise/random.h"

// Times are in seconds, frequencies in hertz, and full scale is 1.
namespace farfell::synth {

inline constexpr int kRate = 22050;  ///< Samples a second.
inline constexpr double kTau = 2 * std::numbers::pi;

/// A value that may change with time.
struct Curve : std::function<double(double)> {
  using function::function;
  Curve(double constant) : function([constant](double) { return constant; }) {}
};

/// A decaying sine: one way in which a struck thing rings.
struct Mode {
  double hertz = 0;
  double life = 0;  ///< The time in which it falls by a factor of e.
  double gain = 1;
};

/// One channel of sound.
struct Signal {
  std::vector<double> samples;

  static Signal silence(double seconds);
  static Signal of(double seconds, const Curve& curve);

  double seconds() const { return static_cast<double>(samples.size()) / kRate; }
  double peak() const;
  /// The root mean square of the loudest stretch of this length.
  double loudness(double window) const;

  /// Mixes another in from time `at`, and grows to hold it.
  Signal& add(const Signal& other, double gain = 1, double at = 0);
  void ring(const Mode& mode);
};

Signal operator*(Signal signal, const Curve& envelope);

struct Stereo {
  Signal left, right;
};

/// Random, with each octave between the two equally likely.
double anywhere(Random& random, double low, double high);

/// Rises smoothly from 0 to 1 in this time.
double rise(double time, double length);
/// An attack, and then an exponential decay.
Curve struck(double attack, double life);
/// Drifts smoothly and at random between two values, `pace` times a second.
Curve wander(Random& random, double pace, double low, double high);

Signal noise(Random& random, double seconds);
Signal lowPass(Signal signal, const Curve& hertz, double q = 0.7);
Signal highPass(Signal signal, const Curve& hertz);
Signal bandPass(Signal signal, const Curve& hertz, double q);
/// Scaled to a root mean square of 1, so that layers can be balanced by their gains.
Signal levelled(const Signal& signal);

/// What a hall adds to a sound. It dies away by 60 dB in `decay`.
Stereo reverberation(const Signal& dry, double decay);

}  // namespace farfell::synth
