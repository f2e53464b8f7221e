#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "block_vertex.glsl"
#include "materials.glsl"

out vec3 texel;
out vec3 tinted;
out vec3 air;
out vec3 position;
out vec3 gleam;
flat out vec4 gloss;  // The normal and the exponent.

void main() {
  Corner corner = unpackCorner();
  Material material = materialOf(corner.layer);
  vec4 veil = hazeAt(corner);
  vec3 light = max(lightOn(corner, occlusionOf(corner)), min(material.glow, 1.0));
  texel = vec3(corner.uv, material.layer);
  tinted = light * veil.a * corner.tint;
  air = veil.rgb;
  position = corner.position;
  gleam = glintColour(corner.normal, sunShare(corner.sky)) * (material.shine * veil.a);
  gloss = vec4(corner.normal, material.exponent);
  gl_Position = projectSealed(corner);
}
