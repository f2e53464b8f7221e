#pragma once

#include "audio/sound.h"
#include "sounds/signal.h"

// Recipes give sounds of any level. main.cpp sets their loudness and tidies their ends.
namespace farfell::synth {

// solids.cpp
Signal step(Material material, Random& random);
Signal breaking(Material material, Random& random);
Signal placing(Material material, Random& random);
Signal thud(Random& random);

// elements.cpp
Signal wade(Random& random);
Signal swim(Random& random);
Signal splash(Random& random);
Signal sizzle(Random& random);
Signal drip(int take, Random& random);
Signal pop(Random& random);
Signal ambience(Loop loop, Random& random, double seconds);

// pieces.cpp
Stereo firstLight();
Stereo theFarFell();
Stereo lanternsBelow();

}  // namespace farfell::synth
