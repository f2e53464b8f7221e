// What the sun, the moon and the stars share.
#include "frame.glsl"
#include "clouds.glsl"

in vec2 clip;
out vec4 colour;  // Premultiplied.

// A direction on the turning sphere of the heavens, on which the sun is at +Z and the moon at -Z.
vec3 onSphere(vec3 direction) { return direction * mat3(cross(pole, toSun), pole, toSun); }

float inSight(vec3 direction) {
  float behind = sheetOpacity(cloudinessAt(atHeight(vec3(0.0), direction, sheetHeight())));
  return smoothstep(-0.012, 0.004, direction.y) * (clouded ? 1.0 - 0.93 * behind * smoothstep(0.05, 0.15, direction.y) : 1.0);
}

// The glow at an angle from the middle of the sun or the moon.
float halo(float angle) {
  const float kRadius = 0.24;
  return fadeOut(0.0, kRadius, angle) / (1.0 + 300.0 * angle * angle);
}
