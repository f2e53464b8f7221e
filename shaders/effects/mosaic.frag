#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "fluid.glsl"

// Each Worley cell is one glowing tile, with the colour of the scene at its centre.
vec3 effect(vec2 uv) {
  const float kCells = 30.0;
  Cell cell = worley(centred(uv) * kCells, seconds * 0.06, 256);
  vec2 centre = uncentred(cell.centre / kCells);
  float swell = 0.45 + 0.22 * sin(cell.centre.x * 0.5 + seconds * kTau * 0.2) *
                           sin(cell.centre.y * 0.6 - seconds * kTau * 0.15);
  vec3 tile = heat(mix(swell, luminance(sceneAt(centre)) * 1.15, min(1.4 * clarity(centre), 1.0)));
  return tile * mix(0.35, 1.0, smoothstep(0.0, 0.14, cell.second - cell.nearest));
}
