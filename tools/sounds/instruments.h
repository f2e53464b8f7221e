#pragma once

#include "sounds/signal.h"

namespace farfell::synth {

struct Tone {
  double hertz = 0;
  double held = 0;   ///< Seconds until it is let go.
  double force = 0;  ///< From 0 to 1. A harder note is brighter as well as louder.
};

using Instrument = Signal (*)(const Tone& tone, Random& random);

Signal piano(const Tone& tone, Random& random);
Signal harp(const Tone& tone, Random& random);
Signal bell(const Tone& tone, Random& random);
Signal flute(const Tone& tone, Random& random);
Signal pad(const Tone& tone, Random& random);

}  // namespace farfell::synth
