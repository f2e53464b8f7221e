#include "effect.glsl"

float daylight() { return sqrt(min(luminance(skyLight + directLight), 1.0)); }

// Water swallows red first. `range` is in blocks; out of the water the effect is only a hint.
vec3 throughWater(vec3 seen, vec3 position) {
  float range = length(position);
  float thickness = mix(min(range, 14.0), range, submerged);
  vec3 deep = mix(vec3(0.02, 0.16, 0.3), vec3(0.12, 0.48, 0.62), position.y / range * 0.5 + 0.5);
  return mix(deep * daylight(), seen, exp(-(thickness + 3.0) * vec3(0.085, 0.045, 0.038)));
}

// From the crust at 0 to white heat at 1.
vec3 heat(float level) {
  return smoothstep(vec3(-0.25, 0.2, 0.68), vec3(0.5, 1.05, 1.5), vec3(level));
}

// How much can be made out through lava.
float clarity(vec2 uv) {
  return mix(0.6, 0.5 * exp(-0.5 * length(positionAt(uv))), submerged);
}
