#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "rich/block_out.glsl"
#include "rope_vertex.glsl"

void main() {
  Corner corner = ropeCorner();
  passOn(corner, 1.0);
  gl_Position = viewProjection * vec4(corner.position, 1.0);
}
