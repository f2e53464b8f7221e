#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "block_vertex.glsl"

uniform sampler2DArray blocks;

out vec3 shown;

// For blocks so small that their texture is only its mean colour.
void main() {
  Corner corner = unpackCorner();
  vec4 surface = texelFetch(blocks, ivec3(0, 0, corner.layer), findMSB(textureSize(blocks, 0).x));
  vec3 albedo = surface.rgb * mix(vec3(1.0), corner.tint, surface.a);
  vec4 veil = hazeAt(corner);
  shown = albedo * lightOn(corner, occlusionOf(corner)) * veil.a + veil.rgb;
  gl_Position = projectSealed(corner);
}
