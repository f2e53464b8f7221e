// What the shaders that light each pixel by itself have in common.
#define RICH
#include "frame.glsl"
#include "atmosphere.glsl"
#include "lighting.glsl"
#include "clouds.glsl"
#include "waves.glsl"
#include "rich/shadows.glsl"

// Brighter than white, which is what makes it bloom.
const float kGlow = 1.35;

// Patches and strata, much larger than a block, that hide the repeat of its texture.
vec3 weathering(vec3 position, vec3 normal) {
  if (detailLevel == 0.0) return vec3(1.0);
  vec3 world = vec3(wideEye.x, eye.y, wideEye.y) + position;
  vec2 ground = world.xz + world.y * vec2(0.83, 0.57);
  vec2 broad = texture(patterns, ground / 2048.0).gb - 0.5;
  float fine = texture(patterns, ground / 256.0).b - 0.5;
  float strata = texture(patterns, vec2((world.x + world.z) / 2048.0, world.y / 128.0)).g - 0.5;
  return 1.0 + vec3(0.3, 0.22, 0.16) * broad.x + vec3(0.1, 0.0, -0.1) * broad.y + 0.2 * fine +
         0.3 * strata * (1.0 - abs(normal.y)) * (detailLevel - 1.0);
}

// The sky and its clouds, for a ray that leaves the land behind.
vec3 skyAlong(vec3 from, vec3 direction) {
  vec4 clouds = flatClouds(from, direction);
  return skyColour(direction) * (1.0 - clouds.a) + clouds.rgb;
}

// How much of what water shows is reflection.
float fresnel(vec3 normal, vec3 view) {
  return 0.04 + 0.86 * pow(1.0 - min(abs(dot(normal, view)), 1.0), 3.2);
}

// What comes back up out of water too deep to see through.
vec3 deepWater(vec3 tint, vec3 light) { return tint * tint * vec3(0.8, 0.95, 0.88) * light; }

// A broad sheen, and sparks where single ripples catch the sun.
vec3 glitter(vec3 normal, vec3 view, float range, float sun) {
  float sharp = 1.0 / (1.0 + range / 150.0);
  return glintColour(normal, sun) * (0.35 * highlight(normal, view, 160.0) +
                                     mix(0.7, 2.2, sharp) * highlight(normal, view, mix(500.0, 2500.0, sharp)));
}

vec3 throughAir(vec3 lit, vec3 position, float sky) {
  vec4 veil = haze(position, min(sky * 4.0, 1.0));
  return lit * veil.a + veil.rgb;
}
