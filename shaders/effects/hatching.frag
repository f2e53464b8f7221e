#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "effect.glsl"

// Parallel pen strokes whose width grows with `weight`.
float strokes(vec2 place, vec2 direction, float weight) {
  float along = dot(place, vec2(direction.y, -direction.x));
  float row = dot(place, direction) + 0.08 * sin(along * 0.6);
  float width = clamp(weight, 0.0, 1.0) * (0.16 + 0.08 * random(ivec3(row, 0, 0)).x);
  return fadeOut(width - 0.1, width + 0.1, abs(fract(row) - 0.5)) * min(weight * 4.0, 1.0);
}

// Each darker tone adds a layer of strokes in a new direction.
vec3 effect(vec2 uv) {
  const vec2 kDirections[4] =
      vec2[](vec2(0.71, 0.71), vec2(0.71, -0.71), vec2(0.17, 0.98), vec2(0.98, -0.17));
  vec2 place = uv / lines(vec2(6.0));
  float dark = 1.0 - 1.3 * luminance(sceneAt(uv));
  float paper = 1.0 - inkAt(uv);
  for (int n = 0; n < kDirections.length(); ++n)
    paper *= 1.0 - 0.85 * strokes(place, kDirections[n], max(dark * 4.4 - float(n), 0.0));
  return mix(vec3(0.12, 0.11, 0.16), vec3(0.96, 0.93, 0.85) + 0.04 * grain(uv, 2.0, 0), paper);
}
