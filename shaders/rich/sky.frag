#version 410 core
#extension GL_GOOGLE_include_directive : require
#define RICH
#include "frame.glsl"
#include "atmosphere.glsl"

in vec2 clip;
out vec4 colour;

void main() { colour = vec4(skyColour(normalize(rayThrough(clip))), 1.0); }
