#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "block_vertex.glsl"

uniform bool fitted;  // Fittings, and not foliage.

out vec3 texel;
out vec3 tinted;
out vec3 air;

void main() {
  Corner corner = unpackCorner();
  float glow = fitted ? placeFitting(corner) : 0.0;
  float occlusion = fitted ? 1.0 : placeFoliage(corner);
  vec4 veil = hazeAt(corner);
  texel = vec3(corner.uv, corner.layer);
  tinted = max(lightOn(corner, occlusion), glow) * veil.a * corner.tint;
  air = veil.rgb;
  gl_Position = viewProjection * vec4(corner.position, 1.0);
}
