#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "heavens.glsl"
#include "noise.glsl"

// One triangle around each star.
out vec2 offset;  // From its middle, in radii.
flat out vec3 light;

void main() {
  const float kRadius = 0.0031;  // Radians.
  vec3 where = random(ivec3(gl_VertexID / 3, 0, 0)) + random(ivec3(gl_VertexID / 3, 1, 0)) / 1023.0;
  vec3 star = random(ivec3(gl_VertexID / 3, 2, 0));
  float height = where.x * 2.0 - 1.0;
  vec3 place = vec3(vec2(cos(where.y * kTau), sin(where.y * kTau)) * sqrt(max(1.0 - square(height), 0.0)), height);
  vec3 direction = heavens() * place;

  float brightness = square(square(star.y)) * 2.2 + 0.12 + 0.5 * galaxyAt(place);
  brightness *= 1.0 + 0.35 * swing(vec2(seconds * (0.5 + floor(star.z * 8.0) / 8.0) + star.y * 9.0)).x;
  vec3 hue = mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.88, 0.72), star.z);
  light = hue * (brightness * mix(0.3, 1.8, star.x) * darkness(direction) * inSight(direction));

  float angle = float(gl_VertexID % 3) * kTau / 3.0;
  offset = 2.0 * vec2(cos(angle), sin(angle));
  vec3 across = normalize(cross(direction, rayUp));
  vec3 corner = direction + (across * offset.x + cross(across, direction) * offset.y) * kRadius;
  vec4 clip = viewProjection * vec4(corner, 0.0);
  gl_Position = direction.y > 0.0 ? clip.xyww : vec4(2.0, 2.0, 1.0, 1.0);
}
