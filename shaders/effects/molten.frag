#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "fluid.glsl"

// Small cells of cooling crust, with white heat in the cracks between them.
vec3 effect(vec2 uv) {
  vec2 place = centred(uv) * 11.0 + vec2(0.0, -0.4 * seconds);
  place += 0.25 * sin(place.yx * 1.3 + seconds * kTau * 0.15);
  Cell cell = worley(place, seconds * 0.1, 32);
  float crack = fadeOut(0.0, 0.45, cell.second - cell.nearest);
  vec2 bent = uv + (place - cell.centre) * 0.012;
  float level = 0.12 + 0.45 * cell.nearest + 0.5 * crack * crack;
  return mix(heat(level), heat(luminance(sceneAt(bent)) * 1.3), clarity(uv)) * vignette(uv, 0.5);
}
