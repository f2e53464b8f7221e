#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "cutout.glsl"

uniform sampler2DArray blocks;

in vec3 texel;
in vec3 tinted;
in vec3 air;
out vec4 colour;

void main() {
  vec4 surface = texture(blocks, texel);
  if (isHole(surface.a)) discard;
  colour = vec4(surface.rgb * tinted + air, 1.0);
}
