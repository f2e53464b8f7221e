#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "noise.glsl"

// Drops fall through a box that repeats in every direction, so they need no state.
uniform sampler2D roofs;  // The height at which the sky ends, for each column around the eye.
uniform vec2 eyeOnRoofs;
uniform vec3 fall;     // Speed, flutter and slant.
uniform vec2 extent;   // Half the width and half the length, in blocks.
uniform vec4 paint;

out vec2 uv;
out vec4 shown;

void main() {
  const vec3 kBox = vec3(32.0);
  const int kCorners[6] = int[](0, 1, 3, 0, 3, 2);
  int drop = gl_VertexID / 6;
  int corner = kCorners[gl_VertexID % 6];
  uv = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;

  vec3 chance = random(ivec3(drop, 1, 0));
  vec3 way = vec3(fall.z, -1.0, 0.4 * fall.z);
  vec3 position = random(ivec3(drop, 0, 0)) * kBox + way * (fall.x * (0.8 + 0.4 * chance.z) * seconds);
  position.xz += fall.y * swing(chance.xy + seconds * 0.25);
  position = mod(position - eye + kBox / 2.0, kBox) - kBox / 2.0;

  float range = length(position);
  float roof = texelFetch(roofs, ivec2(eyeOnRoofs + position.xz), 0).r;
  // Never thinner than a pixel; fainter instead.
  float width = max(extent.x, range * 0.9 / screenHeight);
  float opacity = paint.a * extent.x / width * fadeOut(11.0, 16.0, range) * smoothstep(0.4, 1.5, range);
  shown = vec4(paint.rgb * sqrt(skyLight * 1.3 + 0.3 * directLight), 1.0) * opacity;

  vec3 sideways = normalize(cross(way, position));
  vec3 along = extent.y > extent.x ? way : normalize(cross(position, sideways));
  vec3 point = position + sideways * (uv.x * width) + along * (uv.y * max(extent.y, width));
  bool sheltered = eye.y + position.y - extent.y < roof;
  gl_Position = sheltered ? vec4(2.0, 2.0, 2.0, 1.0) : viewProjection * vec4(point, 1.0);
}
