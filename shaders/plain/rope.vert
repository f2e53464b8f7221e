#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "block_vertex.glsl"
#include "materials.glsl"
#include "rope_vertex.glsl"

out vec3 texel;
out vec3 plain;
out vec3 tinted;
out vec3 air;

void main() {
  Corner corner = ropeCorner();
  Material material = materialOf(corner.layer);
  vec4 veil = hazeAt(corner);
  texel = vec3(corner.uv, material.layer);
  plain = max(lightOn(corner, 1.0), min(material.glow, 1.0)) * veil.a;
  tinted = plain * corner.tint;
  air = veil.rgb;
  gl_Position = viewProjection * vec4(corner.position, 1.0);
}
