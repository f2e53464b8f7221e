#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"
#include "sun.glsl"

in vec2 clip;
out vec4 colour;

void main() {
  vec3 direction = normalize(rayThrough(clip));
  colour = vec4(withSun(skyColour(direction), direction), 1.0);
}
