#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"
#include "lighting.glsl"

layout(location = 0) in uvec4 bits;  // See mesh/relief_mesh.h.

uniform vec4 origin;
uniform float texels;  // Along a side of the pictures, with their border.
uniform float skirtDepth;

out vec4 place;  // In the pictures, then the slope that would mirror the sun into the eye.
out vec4 veil;
out vec4 mirrored;

void main() {
  vec3 local = vec3(ivec3(bits.xyz)) / 16.0;
  vec3 position = origin.xyz + local * vec3(origin.w, 1.0, origin.w);
  vec3 view = normalize(position);
  vec3 halfway = toLight - view;
  place = vec4((local.xz / 32.0 * (texels - 2.0) + 1.0) / texels, halfway.xz / max(halfway.y, 0.02));
  veil = haze(position, 1.0);
  mirrored = mirror(vec3(0.0, 1.0, 0.0), view, 1.0);
  position.y -= skirtDepth * float(int(bits.w));
  gl_Position = viewProjection * vec4(position, 1.0);
}
