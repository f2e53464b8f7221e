#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "fluid.glsl"

vec3 effect(vec2 uv) {
  vec2 place = centred(uv);
  vec2 wave = sin(place.yx * vec2(21.0, 15.0) + seconds * kTau * vec2(0.4, 0.3)) +
              0.4 * sin((place.x + place.y) * vec2(33.0, -27.0) + seconds * kTau * 0.55);
  // Drawn in from the edges by the height of the waves, so that none reaches off the screen.
  vec2 bent = mix(vec2(0.012), vec2(0.988), uv) + wave * 0.008;
  return throughWater(sceneAt(bent), positionAt(bent)) * (1.0 + 0.05 * wave.x * wave.y);
}
