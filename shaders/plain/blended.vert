#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "block_vertex.glsl"
#include "materials.glsl"

out vec4 texel;   // And sky light.
out vec4 tinted;  // And a factor on the texture's opacity.
out vec4 veil;
out vec3 position;
flat out vec3 face;
flat out vec3 finish;  // Exponent, shine, and the height of ripples.

void main() {
  Corner corner = unpackCorner();
  Material material = materialOf(corner.layer);
  float opacity = 1.0;
  if (material.water) {
    bool fromOutside = dot(corner.normal, corner.position) < 0.0;
    opacity = fromOutside ? 0.46 + 0.18 * corner.occluders : 0.45;
  }
  texel = vec4(corner.uv, material.layer, corner.sky);
  tinted = vec4(lightOn(corner, material.water ? 1.0 : occlusionOf(corner)) * corner.tint, opacity);
  veil = hazeAt(corner);
  // Drawing each face just inside its own block keeps water and glass that touch apart.
  position = corner.position - corner.normal * 0.002;
  face = corner.normal;
  finish = vec3(material.exponent, material.shine, material.water ? corner.normal.y : 0.0);
  gl_Position = viewProjection * vec4(position, 1.0);
}
