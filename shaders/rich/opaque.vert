#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "rich/block_out.glsl"

void main() {
  Corner corner = unpackCorner();
  passOn(corner, occlusionOf(corner));
  gl_Position = projectSealed(corner);
}
