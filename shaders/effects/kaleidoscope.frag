#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "effect.glsl"

// One slowly turning wedge of the scene, mirrored twelve times around the middle.
vec3 effect(vec2 uv) {
  const float kWedge = kTau / 12.0;
  vec2 place = centred(uv);
  float folded = abs(mod(atan(place.y, place.x + 1e-6), 2.0 * kWedge) - kWedge);
  float angle = folded + seconds * kTau / 100.0 - 0.3;
  vec2 source = uncentred(length(place) * vec2(cos(angle), sin(angle)));
  float seam = min(folded, kWedge - folded) * length(place);
  return sceneAt(1.0 - abs(mod(source, 2.0) - 1.0)) * (1.0 + 0.25 * fadeOut(0.0, 0.003, seam));
}
