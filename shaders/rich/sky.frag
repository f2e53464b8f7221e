#version 410 core
#extension GL_GOOGLE_include_directive : require
#define RICH
#include "heavens.glsl"
#include "atmosphere.glsl"

in vec2 clip;
out vec4 colour;

void main() {
  vec3 direction = normalize(rayThrough(clip));
  colour = vec4(skyColour(direction) + galaxyGlow(direction), 1.0);
}
