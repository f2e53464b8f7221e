#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"
#include "lighting.glsl"
#include "relief_vertex.glsl"

out vec4 place;  // In the pictures, then the slope that would mirror the sun into the eye.
out vec4 veil;
out vec4 mirrored;

void main() {
  vec3 position = reliefPosition();
  vec3 view = normalize(position);
  vec3 halfway = toLight - view;
  place = vec4(reliefUv(), halfway.xz / max(halfway.y, 0.02));
  veil = haze(position, 1.0);
  mirrored = mirror(vec3(0.0, 1.0, 0.0), view, 1.0);
  gl_Position = viewProjection * vec4(hemmed(position), 1.0);
}
