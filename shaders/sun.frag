#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "heavens.glsl"

in vec2 clip;
out vec4 colour;  // Premultiplied.

void main() {
  vec3 direction = normalize(rayThrough(clip));
  float angle = distance(direction, toSun);
  vec3 hue = mix(vec3(1.0, 0.62, 0.3), vec3(1.0, 0.97, 0.85), smoothstep(0.0, 0.3, toSun.y));
  float light = (2.0 * fadeOut(0.028, 0.034, angle) + 0.5 * halo(angle)) * square(1.0 - gloom);
  colour = vec4(hue * (light * inSight(direction)), 0.0);
}
