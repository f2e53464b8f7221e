// What the sun, the moon and the stars share.
#include "frame.glsl"

in vec2 clip;
out vec4 colour;  // Premultiplied.

// A direction on the turning sphere of the heavens, on which the sun is at +Z and the moon at -Z.
vec3 onSphere(vec3 direction) { return direction * mat3(cross(pole, toSun), pole, toSun); }

float aboveHorizon(vec3 direction) { return smoothstep(-0.012, 0.004, direction.y); }

// The glow at an angle from the middle of the sun or the moon.
float halo(float angle) {
  const float kRadius = 0.24;
  return fadeOut(0.0, kRadius, angle) / (1.0 + 300.0 * angle * angle);
}
