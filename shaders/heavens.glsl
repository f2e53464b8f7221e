// What the sun, the moon and the stars share.
#include "frame.glsl"
#include "clouds.glsl"

// The turning sphere of the heavens, on which the sun is at +Z and the moon at -Z.
mat3 heavens() { return mat3(cross(pole, toSun), pole, toSun); }
vec3 onSphere(vec3 direction) { return direction * heavens(); }

// How well faint things show, through the thicker air near the horizon.
float darkness(vec3 direction) { return square(starlight) * smoothstep(0.02, 0.25, direction.y); }
float galaxyAt(vec3 place) { return 1.0 / (1.0 + 30.0 * square(dot(place, vec3(0.48, 0.6, 0.64)))); }
vec3 galaxyGlow(vec3 direction) {
  return vec3(0.035, 0.035, 0.06) * (galaxyAt(onSphere(direction)) * darkness(direction));
}

float inSight(vec3 direction) {
  float behind = sheetOpacity(cloudinessAt(atHeight(vec3(0.0), direction, sheetHeight())));
  return smoothstep(-0.012, 0.004, direction.y) * (clouded ? 1.0 - 0.93 * behind * smoothstep(0.05, 0.15, direction.y) : 1.0);
}

// The glow at an angle from the middle of the sun or the moon.
float halo(float angle) {
  const float kRadius = 0.24;
  return fadeOut(0.0, kRadius, angle) / (1.0 + 300.0 * angle * angle);
}
