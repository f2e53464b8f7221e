#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"
#include "lighting.glsl"
#include "relief_patch.glsl"

in vec4 place;
in vec4 veil;
in vec4 mirrored;
out vec4 colour;

void main() {
  Patch land = patchAt(place.xy);
  vec3 lit = land.colour * max(surfaceLight(land.normal, 1.0, 1.0, vec3(0.0), land.occlusion), land.glow);

  float glint = lobe(inversesqrt(1.0 + dot(place.zw, place.zw)), waterFinish.x) * waterFinish.y;
  vec3 wet = lit * mirrored.a + mirrored.rgb + glintColour(vec3(0.0, 1.0, 0.0), 1.0) * glint;
  colour = vec4(mix(lit, wet, land.water) * veil.a + veil.rgb, 1.0);
}
