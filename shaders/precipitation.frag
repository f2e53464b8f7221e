#version 410 core

in vec2 uv;
in vec4 shown;
out vec4 colour;  // Premultiplied.

void main() { colour = shown * clamp(2.0 - 2.0 * dot(uv, uv), 0.0, 1.0); }
