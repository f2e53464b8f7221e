#include "sounds/instruments.h"

namespace farfell::synth {
namespace {

Signal played(Signal sound, const Tone& tone, double attack, double release) {
  const double end = sound.seconds();
  return std::move(sound) *
         [&](double time) { return tone.force * rise(time, attack) * rise(end - time, release); };
}

struct String {
  double struckAt = 0;    ///< A share of its length. Partials with a node there stay silent.
  double stiffness = 0;   ///< Stretches the upper partials sharp.
  double brightness = 0;  ///< The frequency at which partials are down by a factor of e.
  double life = 0;        ///< Of the fundamental, at middle C.
};

Signal vibration(const String& string, double hertz, double seconds, Random& random) {
  Signal sound = Signal::silence(seconds);
  const double soundboard = hertz / std::hypot(hertz, 150);  // It radiates deep notes poorly.
  for (int n = 1; n * hertz < std::max(4.5 * string.brightness, 1.5 * hertz) && n <= 20; ++n) {
    const double partial = n * hertz * std::sqrt(1 + string.stiffness * n * n);
    const double gain = (n == 1 ? soundboard : 1) *
                        std::sin(std::numbers::pi * n * string.struckAt) /
                        std::sin(std::numbers::pi * string.struckAt) / std::pow(n, 1.6) *
                        std::exp((hertz - partial) / string.brightness);
    const double life = string.life * std::pow(262 / partial, 0.55);
    // A string swings in two planes: one sounds loud and dies soon, and the other lingers.
    sound.ring({partial, life / 5, 0.6 * gain});
    sound.ring({partial * (1 + 0.0007 * random.within(1)), life, 0.4 * gain});
  }
  return sound;
}

}  // namespace

Signal piano(const Tone& tone, Random& random) {
  constexpr double kDamping = 0.45;
  const String string{0.12, 2.5e-4 * tone.hertz / 262, 700 + 1500 * tone.force, 3.2};
  Signal sound = vibration(string, tone.hertz, tone.held + kDamping, random);
  sound.add(lowPass(noise(random, 0.1), 420) * struck(0.002, 0.012), 0.5);  // The felt's knock.
  return played(std::move(sound), tone, 0.005, kDamping);
}

Signal harp(const Tone& tone, Random& random) {
  constexpr double kRinging = 1.2;
  const String string{0.29, 2e-5, 1100 + 1400 * tone.force, 1.7};
  return played(vibration(string, tone.hertz, tone.held + kRinging, random), tone, 0.003, kRinging);
}

Signal bell(const Tone& tone, Random& random) {
  constexpr double kRinging = 1.8;
  Signal sound = Signal::silence(tone.held + kRinging);
  // A bar with its overtones tuned to the key, but for one that clinks. The twin makes it shimmer.
  const double twin = 1 + anywhere(random, 1.2, 2.2) / tone.hertz;
  for (const Mode& mode : {Mode{1, 1.3, 0.6},
                           {twin, 1.6, 0.16},
                           {2, 0.6, 0.1},
                           {4, 0.25, 0.2 * tone.force},
                           {6.27, 0.05, 0.07}})
    sound.ring({mode.hertz * tone.hertz, mode.life, mode.gain});
  return played(std::move(sound), tone, 0.002, kRinging);
}

Signal flute(const Tone& tone, Random& random) {
  constexpr double kRelease = 0.13;
  const double seconds = tone.held + kRelease * 0.7;
  const Curve drift = wander(random, 3, -0.0012, 0.0012);
  double phase = 0;
  Signal sound = Signal::of(seconds, [&](double time) {
    // A player comes up to the pitch from below, and adds vibrato only as a note goes on.
    const double vibrato = std::sin(kTau * 4.9 * time) * rise(time - 0.2, 0.7);
    phase += kTau * tone.hertz / kRate *
             (1 + 0.004 * vibrato + drift(time) - 0.008 * std::exp(-time / 0.03));
    const double swell = 0.8 + 0.2 * std::sin(std::numbers::pi * time / seconds) + 0.07 * vibrato;
    return swell *
           (std::sin(phase) + swell * (0.2 * std::sin(2 * phase) + 0.09 * std::sin(3 * phase) +
                                       0.02 * std::sin(4 * phase)));
  });
  const Curve breath = [](double time) { return 0.09 + 0.3 * std::exp(-time / 0.06); };
  sound.add(bandPass(noise(random, seconds), 2 * tone.hertz, 2.5) * breath);
  return played(sound * 0.48, tone, 0.07, kRelease);
}

Signal pad(const Tone& tone, Random& random) {
  constexpr double kSwell = 1.3;
  Signal sound = Signal::silence(tone.held + kSwell);
  // Each partial is three, a few cents apart, which beat at rates of their own.
  for (int n = 1; n <= 6; ++n) {
    for (const double side : {-1, 0, 1}) {
      const double hertz = n * tone.hertz * (1 + side * anywhere(random, 0.001, 0.004));
      sound.ring({hertz, 30, (side == 0 ? 0.3 : 0.12) / n * std::exp(-hertz / 1100)});
    }
  }
  return played(std::move(sound), tone, kSwell, kSwell * 1.3);
}

}  // namespace farfell::synth
