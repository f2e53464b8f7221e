#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "fluid.glsl"

// Waves focus the sun into a net of bright lines: the borders of Worley cells, cast on the world.
vec3 effect(vec2 uv) {
  uv += 0.0015 * sin(uv.yx * 24.0 + seconds * kTau * 0.3);
  vec3 position = positionAt(uv);
  vec3 world = eye + position;
  vec2 place = (world.xz + world.y * vec2(0.45, 0.3)) * 0.5;
  Cell cell = worley(place + 0.12 * sin(place.yx * kTau * 0.5), seconds * 0.12, 512);
  float net = square(fadeOut(0.0, 0.3, cell.second - cell.nearest)) * (0.4 + cell.nearest);
  float fade = daylight() / (1.0 + dot(position, position) * 0.001);
  return throughWater(sceneAt(uv) * (1.0 + 1.1 * net * fade), position) * vignette(uv, 0.35);
}
