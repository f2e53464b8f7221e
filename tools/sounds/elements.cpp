// Water, lava and air. Nearly all the sound of a liquid comes from the bubbles that it traps.

#include "sounds/recipes.h"

namespace farfell::synth {
namespace {

/// A bubble rings for some tens of cycles, and its pitch rises as it nears the surface.
Signal bubble(double hertz, double cycles, double climb) {
  const double life = cycles / hertz;
  return Signal::of(7 * life,
                    [=](double time) {
                      return std::sin(kTau * hertz * time * (1 + climb * time / life / 2));
                    }) *
         struck(1 / hertz, life);
}

struct Froth {
  double rate = 0;  ///< Bubbles a second.
  double low = 0, high = 0;
  double cycles = 10;
};

Signal bubbles(Random& random, double seconds, const Froth& froth, const Curve& envelope = 1.0) {
  Signal sound = Signal::silence(seconds);
  for (int i = 0; i < froth.rate * seconds; ++i) {
    const double time = random.unit() * seconds;
    const double hertz = anywhere(random, froth.low, froth.high);
    const Signal one = bubble(hertz, froth.cycles, anywhere(random, 0.04, 0.16));
    sound.add(one, envelope(time) * anywhere(random, 0.1, 1) * std::sqrt(froth.low / hertz), time);
  }
  return sound;
}

/// Noise around a pitch, with a root mean square of 1.
Signal band(Random& random, double seconds, const Curve& hertz, double q) {
  return levelled(lowPass(bandPass(noise(random, seconds), hertz, q),
                          [&](double time) { return 3 * hertz(time); }));
}

/// A band whose loudness comes and goes `pace` times a second, down to `lull`.
Signal restless(Random& random, double seconds, const Curve& hertz, double q, double pace,
                double lull) {
  const Curve swell = wander(random, pace, lull, 1);
  return band(random, seconds, hertz, q) * swell;
}

Signal crackle(Random& random, double seconds, double rate, double hertz) {
  const Signal sparks = Signal::of(
      seconds, [&](double) { return random.unit() < rate / kRate ? anywhere(random, 0.1, 1) : 0; });
  return levelled(bandPass(sparks, hertz, 1.2));
}

Signal wind(Random& random, double seconds) {
  // Eddies shed faster in a stronger gust, so pitch and loudness rise together.
  const Curve gust = wander(random, 0.55, 0.6, 1);
  Signal sound = band(random, seconds, 130, 0.8) * 0.5;
  for (const auto [hertz, q, gain] :
       {std::array{430.0, 1.3, 1.0}, {760, 9, 0.28}, {1240, 14, 0.1}}) {
    const Curve pitch = [&gust, top = hertz](double time) { return top * gust(time); };
    sound.add(restless(random, seconds, pitch, q, 1.3, 0.6), gain);
  }
  return sound * gust;
}

Signal rush(Random& random, double seconds) {
  Signal sound = restless(random, seconds, 110, 0.7, 13, 0.35);  // Buffeting at the ears.
  sound.add(restless(random, seconds, wander(random, 2, 520, 700), 0.6, 5, 0.75), 0.9);
  return sound.add(restless(random, seconds, 1800, 0.8, 3, 0.6), 0.3);
}

Signal cave(Random& random, double seconds) {
  // A draught sounds the resonances of a long hollow.
  Signal sound = band(random, seconds, 70, 1) * 0.5;
  for (const double hertz : {87.0, 131.0, 196.0, 277.0, 415.0})
    sound.add(restless(random, seconds, hertz, 45, 0.4, 0.25), std::pow(87 / hertz, 0.8));
  return sound.add(restless(random, seconds, wander(random, 0.3, 450, 700), 2.5, 0.5, 0.2), 0.12);
}

Signal underwater(Random& random, double seconds) {
  Signal sound = restless(random, seconds, wander(random, 0.9, 110, 230), 1.4, 1.1, 0.5);
  const Curve bursts = wander(random, 1.5, 0, 1);
  return sound.add(lowPass(bubbles(random, seconds, {16, 220, 900, 12}, bursts), 800), 4.5);
}

Signal lava(Random& random, double seconds) {
  Signal sound = restless(random, seconds, 75, 0.9, 4, 0.4);
  sound.add(bubbles(random, seconds, {9, 85, 260, 5}), 4);
  sound.add(restless(random, seconds, 900, 0.7, 2, 0.2), 0.14);
  return sound.add(crackle(random, seconds, 35, 2300), 0.17);
}

Signal rain(Random& random, double seconds) {
  // Far drops blur into a wash, nearer ones patter, and a few land in puddles.
  Signal sound = restless(random, seconds, 2400, 0.4, 1.5, 0.85);
  sound.add(band(random, seconds, 500, 0.5), 0.45);
  for (const double hertz : {1300, 2900, 5600})
    sound.add(crackle(random, seconds, 700, hertz), 0.4);
  return sound.add(bubbles(random, seconds, {25, 1400, 4500, 9}), 1.6);
}

Signal roofRain(Random& random, double seconds) {
  Signal sound = restless(random, seconds, 330, 0.5, 1.5, 0.85);
  for (const double hertz : {190, 380, 720}) sound.add(crackle(random, seconds, 130, hertz), 0.5);
  return lowPass(sound, 1000);
}

Signal ash(Random& random, double seconds) {
  // A low, dry wind, whose gusts drive grit before them.
  const Curve gust = wander(random, 0.8, 0.45, 1);
  Signal grit = crackle(random, seconds, 2500, 3000) * gust;
  Signal sound = band(
      random, seconds, [&](double time) { return 320 * gust(time); }, 2);
  sound.add(band(random, seconds, 80, 1), 0.6);
  return sound.add(grit.add(band(random, seconds, 1700, 0.7), 0.4), 0.7) * gust;
}

}  // namespace

Signal wade(Random& random) {
  const double hertz = anywhere(random, 600, 850);
  const Curve sweep = [=](double time) { return hertz * (1 + 4 * time); };
  Signal sound = restless(random, 0.5, sweep, 1, 45, 0.3) * struck(0.07, 0.08);
  return sound.add(bubbles(random, 0.4, {170, 420, 2800}, struck(0.09, 0.13)), 3);
}

Signal swim(Random& random) {
  const double hertz = anywhere(random, 170, 230);
  const Curve sweep = [=](double time) { return hertz * (1 + 1.3 * std::sin(kTau * time / 1.4)); };
  Signal sound = restless(random, 0.65, sweep, 1.5, 18, 0.5) * struck(0.2, 0.1);
  return lowPass(sound.add(bubbles(random, 0.5, {60, 240, 900}, struck(0.25, 0.14)), 2.5), 1100);
}

Signal splash(Random& random) {
  // The slap, the cavity that closes behind the body, and the spray that falls back.
  Signal sound = band(random, 0.3, 1300, 0.5) * struck(0.004, 0.04);
  sound.add(bubble(anywhere(random, 120, 160), 6, 0.25), 1.8, 0.05);
  sound.add(restless(random, 0.9, 2600, 0.6, 60, 0.3) * struck(0.12, 0.17), 0.55);
  return sound.add(bubbles(random, 0.85, {330, 450, 4200}, struck(0.12, 0.25)), 2.2);
}

Signal sizzle(Random& random) {
  Signal sound = restless(random, 0.8, 4300, 0.9, 35, 0.5);
  sound = sound.add(crackle(random, 0.8, 260, 2700), 0.6) * struck(0.03, 0.17);
  return sound.add(bubble(anywhere(random, 90, 120), 5, 0.2), 2.5);
}

Signal drip(int take, Random& random) {
  Signal drop = bubble(850 * std::pow(1.37, take), 22, 0.17);
  drop.add(noise(random, 0.004) * struck(0.0002, 0.0006), 0.2);
  return drop.add(reverberation(drop, 1.3).left, 0.7);
}

Signal pop(Random& random) {
  Signal sound = bubble(anywhere(random, 130, 230), 4, 0.4);
  return sound.add(band(random, 0.15, 1700, 1.5) * struck(0.001, 0.014), 0.2, 0.05);
}

Signal ambience(Loop loop, Random& random, double seconds) {
  constexpr std::array kRecipes{wind, rush, cave, underwater, lava, rain, roofRain, ash};
  static_assert(kRecipes.size() == kLoopTable.size());
  return kRecipes[static_cast<int>(loop)](random, seconds);
}

}  // namespace farfell::synth
