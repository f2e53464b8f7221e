#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "rich/block_out.glsl"

uniform bool fitted;  // Fittings, and not foliage.

void main() {
  Corner corner = unpackCorner();
  if (fitted) placeFitting(corner);
  float occlusion = fitted ? 1.0 : placeFoliage(corner);
  passOn(corner, occlusion);
  gl_Position = viewProjection * vec4(corner.position, 1.0);
}
