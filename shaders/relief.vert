#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in uvec3 bits;  // In the units of a block vertex.

uniform vec4 origin;
uniform float texels;  // Along a side of the pictures, with their border.

out vec3 position;
out vec2 uv;

void main() {
  vec3 local = vec3(ivec3(bits)) / 16.0;
  position = origin.xyz + local * vec3(origin.w, 1.0, origin.w);
  uv = (local.xz / 32.0 * (texels - 2.0) + 1.0) / texels;
  gl_Position = viewProjection * vec4(position, 1.0);
}
