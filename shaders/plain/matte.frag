#version 410 core

uniform sampler2DArray blocks;  // Alpha says where the tint applies.

in vec3 texel;
in vec3 plain;
in vec3 tinted;
in vec3 air;
out vec4 colour;

void main() {
  vec4 surface = texture(blocks, texel);
  colour = vec4(surface.rgb * mix(plain, tinted, surface.a) + air, 1.0);
}
