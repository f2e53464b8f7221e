#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "effect.glsl"

// Flat bands of strong colour inside ink lines.
vec3 effect(vec2 uv) {
  const float kBands = 6.0;
  vec2 blur = lines(vec2(1.5));
  vec3 seen = (sceneAt(uv + blur) + sceneAt(uv - blur) + sceneAt(uv + vec2(blur.x, -blur.y)) +
               sceneAt(uv - vec2(blur.x, -blur.y))) / 4.0;
  float light = max(luminance(seen), 0.01);
  float banded = (floor(light * kBands) + 0.7) / kBands;
  vec3 paint = mix(vec3(1.0), seen / light, 1.3) * min(banded, light * 3.0);
  return mix(paint, vec3(0.06, 0.05, 0.09), 0.9 * inkAt(uv));
}
