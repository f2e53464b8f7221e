#version 410 core

uniform sampler2DArray blocks;

in vec3 texel;
in vec3 tinted;
in vec3 air;
out vec4 colour;

void main() {
  vec4 surface = texture(blocks, texel);
  if (surface.a < 0.4) discard;
  colour = vec4(surface.rgb * tinted + air, 1.0);
}
