#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"
#include "lighting.glsl"

uniform sampler2DArray blocks;

in vec3 texel;
in vec3 tinted;
in vec3 air;
in vec3 position;
in vec3 gleam;
flat in vec4 gloss;
out vec4 colour;

void main() {
  vec3 surface = texture(blocks, texel).rgb;
  // The lighter texels of a block are its facets, flecks and polish.
  float shine = highlight(gloss.xyz, normalize(position), gloss.w) * surface.g;
  colour = vec4(surface * tinted + gleam * shine + air, 1.0);
}
