#version 410 core

in vec2 offset;
flat in vec3 light;
out vec4 colour;  // Premultiplied.

void main() {
  float nearness = max(1.0 - length(offset), 0.0);
  colour = vec4(light * (nearness * nearness), 0.0);
}
