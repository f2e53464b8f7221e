#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "relief_vertex.glsl"

centroid out vec3 position;
centroid out vec2 uv;

void main() {
  position = reliefPosition();
  uv = reliefUv();
  gl_Position = viewProjection * vec4(hemmed(position), 1.0);
}
