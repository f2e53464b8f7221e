#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "clouds.glsl"

in vec2 clip;
out vec4 colour;

void main() { colour = flatClouds(vec3(0.0), normalize(rayThrough(clip))); }
