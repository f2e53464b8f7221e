#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "block_vertex.glsl"

out vec3 texel;
out vec3 plain;
out vec3 tinted;
out vec3 air;

void main() {
  Corner corner = unpackCorner();
  vec4 veil = hazeAt(corner);
  texel = vec3(corner.uv, corner.layer);
  plain = lightOn(corner, occlusionOf(corner)) * veil.a;
  tinted = plain * corner.tint;
  air = veil.rgb;
  gl_Position = projectSealed(corner);
}
