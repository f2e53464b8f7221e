#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "heavens.glsl"

void main() {
  vec3 direction = normalize(rayThrough(clip));
  float angle = distance(direction, toSun);
  vec3 hue = mix(vec3(1.0, 0.62, 0.3), vec3(1.0, 0.97, 0.85), smoothstep(0.0, 0.3, toSun.y));
  float light = fadeOut(0.033, 0.039, angle) + 0.55 * halo(angle);
  colour = vec4(hue * (light * aboveHorizon(direction)), 0.0);
}
