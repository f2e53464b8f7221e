#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "rich/pixel.glsl"
#include "relief_patch.glsl"

centroid in vec3 position;
centroid in vec2 uv;
out vec4 colour;

void main() {
  const vec3 kUp = vec3(0.0, 1.0, 0.0);
  Patch land = patchAt(uv);
  float sun = sunAt(position, land.normal, 1.0);
  vec3 light = surfaceLight(land.normal, sun, 1.0, vec3(0.0), land.occlusion);
  vec3 dry = land.colour * weathering(position, land.normal) * (1.0 - 0.22 * wetness) * max(light, land.glow * kGlow);

  vec3 view = normalize(position);
  vec3 mirrored = vec3(view.x, max(-view.y, 0.012), view.z);
  vec3 wet = mix(deepWater(land.colour * 1.22, light), skyAlong(position, mirrored), fresnel(kUp, view)) +
             glitter(kUp, view, length(position), sun);
  colour = vec4(throughAir(mix(dry, wet, land.water), position, 1.0), 1.0);
}
