#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"

out vec3 shown;

void main() {
  const int kCells = 32;
  vec2 clip = vec2(gl_VertexID % (kCells + 1), gl_VertexID / (kCells + 1)) * (2.0 / kCells) - 1.0;
  shown = skyColour(normalize(rayThrough(clip)));
  gl_Position = vec4(clip, 1.0, 1.0);
}
