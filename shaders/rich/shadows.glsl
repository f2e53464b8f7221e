// See render/shadow_pass.h.
const int kMostCascades = 5;
layout(std140) uniform Shadows {
  mat4 toCascade[kMostCascades];
  vec4 cascades[kMostCascades];  // Radius, texel and the coarseness of its casters, in blocks.
};
uniform sampler2DArrayShadow shadowMaps;

float litInCascade(int n, vec3 position, vec3 normal) {
  int taps = shadowLevel > 1.0 ? 4 : 2;
  float spacing = 1.25;  // Texels.
  // Far enough off the surface that none of the taps lands behind it.
  float clearance = cascades[n].y * (0.7 + 0.55 * spacing * float(taps));
  position += normal * clearance + (toLight + vec3(0.0, 0.6, 0.0)) * cascades[n].z;
  vec3 place = (toCascade[n] * vec4(position, 1.0)).xyz * 0.5 + 0.5;
  vec2 stride = spacing / vec2(textureSize(shadowMaps, 0));
  float lit = 0.0;
  for (int tap = 0; tap < taps * taps; ++tap) {
    vec2 offset = vec2(tap % taps, tap / taps) - 0.5 * float(taps - 1);
    lit += texture(shadowMaps, vec4(place.xy + offset * stride, n, place.z));
  }
  return lit / float(taps * taps);
}

float castShadow(vec3 position, vec3 normal) {
  float range = length(position);
  float lit = 0.0;
  float left = 1.0;
  for (int n = 0; n < kMostCascades && left > 0.0; ++n) {
    float share = cascades[n].x > 0.0 ? left * fadeOut(0.7, 0.92, range / cascades[n].x) : 0.0;
    if (share > 0.0) lit += share * litInCascade(n, position, normal);
    left -= share;
  }
  return lit + left;
}

float cloudShadow(vec3 position) {
  if (cloudLevel == 0.0) return 1.0;
  vec3 above = atHeight(position, vec3(toLight.x, max(toLight.y, 0.15), toLight.z), cloudHeights.x + 50.0);
  return 1.0 - 0.72 * smoothstep(0.02, 0.14, cloudinessAt(above));
}

// With real shadows for contrast, the sun is let be brighter.
float sunBoost() { return shadowLevel == 0.0 ? 1.0 : 1.4; }

// How much of the sun or moon reaches a point. None does without some sky, so no leak in a shadow
// map can light a cave.
float sunAt(vec3 position, vec3 normal, float sky) {
  if (shadowLevel == 0.0) return sunShare(sky) * cloudShadow(position);
  return sunBoost() * smoothstep(0.1, 0.5, sky) * castShadow(position, normal) * cloudShadow(position);
}
