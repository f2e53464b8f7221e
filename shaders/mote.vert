#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"
#include "lighting.glsl"

// See render/mote_pass.h.
layout(location = 0) in vec4 place;  // And how much sky it has.
layout(location = 1) in vec4 paint;  // And its glow.

out vec3 shown;

void main() {
  vec3 light = surfaceLight(vec3(0.0, 1.0, 0.0), place.w, place.w, vec3(0.6 - 0.6 * place.w), 1.0);
  vec4 veil = haze(place.xyz, place.w);
  shown = paint.rgb * max(light, paint.a) * veil.a + veil.rgb;
  gl_Position = viewProjection * vec4(place.xyz, 1.0);
}
