#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "rich/block_out.glsl"

void main() {
  Corner corner = unpackCorner();
  float occlusion = placeFoliage(corner);
  passOn(corner, occlusion);
  gl_Position = viewProjection * vec4(corner.position, 1.0);
}
