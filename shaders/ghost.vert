#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec3 place;
layout(location = 1) in vec4 shade;  // Premultiplied.

uniform vec3 corner;

flat out vec4 paint;

void main() {
  paint = shade;
  // A little nearer along the same ray, to show in front of blocks that it would replace.
  gl_Position = viewProjection * vec4((corner + place) * 0.995, 1.0);
}
