#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "heavens.glsl"
#include "noise.glsl"

void main() {
  vec3 direction = normalize(rayThrough(clip));
  vec3 place = onSphere(direction);
  float galaxy = 1.0 / (1.0 + 30.0 * square(dot(place, vec3(0.48, 0.6, 0.64))));
  vec3 star = spots(place * 70.0, 0.24);
  float brightness = square(square(star.y)) * 2.2 + 0.12 + 0.5 * galaxy;
  brightness *= 1.0 + 0.35 * swing(vec2(seconds * (0.5 + floor(star.z * 8.0) / 8.0) + star.y * 9.0)).x;
  vec3 hue = mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.88, 0.72), star.z);
  vec3 light = hue * (square(star.x) * brightness * 1.6) + vec3(0.035, 0.035, 0.06) * galaxy;
  colour = vec4(light * (square(starlight) * smoothstep(0.02, 0.25, direction.y) * inSight(direction)), 0.0);
}
