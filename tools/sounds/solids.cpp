// A blow on any solid is three layers: the weight behind it, the ring of the thing that is hit,
// and a cloud of tiny collisions among its loose parts.

#include "sounds/recipes.h"

namespace farfell::synth {
namespace {

struct Grit {
  double low = 0, high = 0;  ///< The range of the grains' pitches.
  double q = 1;              ///< How clearly each grain rings.
  int grains = 0;
  double spread = 0;  ///< The mean delay of a grain.
  double gain = 1;
};

struct Substance {
  double weight = 0;
  std::array<Mode, 4> modes{};
  Grit grit;
};

// clang-format off
constexpr std::array<Substance, kMaterialCount> kSubstances{{
    /* Stone  */ {0.5,  {{{410, 0.009, 0.6}, {930, 0.007, 0.6}, {1710, 0.005, 0.5}, {2900, 0.003, 0.3}}}, {1200, 5200, 2, 22, 0.010, 0.6}},
    /* Earth  */ {1.0,  {{{190, 0.014, 0.5}, {330, 0.010, 0.3}}},                                          {350, 1900, 1, 50, 0.018, 0.6}},
    /* Grass  */ {0.55, {{{170, 0.014, 0.2}}},                                                             {1100, 5500, 0.8, 170, 0.034, 0.55}},
    /* Gravel */ {0.4,  {{{260, 0.010, 0.2}}},                                                             {650, 4200, 6, 70, 0.034, 1.1}},
    /* Sand   */ {0.3,  {},                                                                                {700, 3600, 0.7, 420, 0.040, 0.55}},
    /* Snow   */ {0.35, {},                                                                                {520, 1700, 9, 130, 0.042, 1.0}},
    /* Wood   */ {0.5,  {{{205, 0.030, 0.9}, {462, 0.020, 0.8}, {815, 0.012, 0.5}, {1390, 0.007, 0.3}}},   {800, 3200, 2, 10, 0.006, 0.35}},
    /* Leaves */ {0.12, {},                                                                                {1900, 7500, 2, 130, 0.046, 0.9}},
    /* Glass  */ {0.3,  {{{1480, 0.022, 0.5}, {2390, 0.026, 0.45}, {3870, 0.020, 0.3}, {5610, 0.012, 0.2}}}, {2800, 7500, 9, 6, 0.004, 0.3}},
    /* Metal  */ {0.5,  {{{372, 0.045, 0.5}, {1027, 0.042, 0.45}, {2011, 0.032, 0.3}, {3320, 0.022, 0.2}}}, {1800, 6000, 3, 8, 0.004, 0.4}},
}};
// clang-format on

Signal weightOf(Random& random, double hertz, double life) {
  Signal body = levelled(lowPass(noise(random, 8 * life), 2.4 * hertz)) * 0.3;
  body.add(Signal::of(8 * life, [=](double time) { return std::sin(kTau * hertz * time); }), 0.6);
  return body * struck(0.003, life);
}

Signal gritOf(const Grit& grit, Random& random, double pitch) {
  Signal cloud;
  for (int i = 0; i < grit.grains; ++i) {
    // The sum of two waits, so that the crunch swells before it dies.
    double delay = 0;
    for (int wait = 0; wait < 2; ++wait)
      delay -= grit.spread / 2 * std::log(random.between(0.02F, 1));
    const double hertz = anywhere(random, grit.low, grit.high) * pitch;
    const Signal grain = bandPass(noise(random, 0.025) * struck(0.0003, 0.0012), hertz, grit.q);
    cloud.add(grain, anywhere(random, 0.15, 1) / grain.peak(), delay);
  }
  return cloud * (grit.gain / cloud.peak());
}

/// `size` is 1 for a whole block. Smaller pieces ring higher and weigh less.
Signal blow(Material material, Random& random, double size) {
  const Substance& substance = kSubstances[static_cast<int>(material)];
  const double pitch = anywhere(random, 0.92, 1.08) / std::sqrt(size);
  Signal sound = Signal::silence(0.3);
  for (const Mode& mode : substance.modes) {
    if (mode.gain == 0) continue;
    sound.ring({mode.hertz * pitch * anywhere(random, 0.96, 1.04), mode.life,
                mode.gain * anywhere(random, 0.4, 0.7)});
  }
  sound.add(weightOf(random, 105 * pitch, 0.018), substance.weight * size * 0.7);
  return sound.add(gritOf(substance.grit, random, std::sqrt(pitch)));
}

}  // namespace

Signal step(Material material, Random& random) {
  Signal heel = blow(material, random, 1);
  const Signal toe = blow(material, random, 0.75);
  return lowPass(heel.add(toe, 0.4, anywhere(random, 0.045, 0.07)), 6000);
}

Signal placing(Material material, Random& random) {
  Signal sound = blow(material, random, 1.35);
  return sound.add(weightOf(random, 135, 0.022), 0.35);
}

Signal breaking(Material material, Random& random) {
  Signal sound = blow(material, random, 1.1);
  sound.add(bandPass(noise(random, 0.08) * struck(0.001, 0.012), 1500, 0.6), 0.9);  // The crack.
  constexpr int kPieces = 9;
  for (int piece = 0; piece < kPieces; ++piece) {
    const double lateness = (piece + double{random.unit()}) / kPieces;
    sound.add(blow(material, random, anywhere(random, 0.3, 0.8)), 0.75 * std::exp(-2.2 * lateness),
              0.02 + 0.22 * lateness);
  }
  return sound;
}

Signal thud(Random& random) {
  Signal sound = weightOf(random, anywhere(random, 68, 82), 0.045);
  return sound.add(blow(Material::Earth, random, 1.2), 0.7, 0.008);
}

}  // namespace farfell::synth
