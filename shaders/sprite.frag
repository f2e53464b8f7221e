#version 410 core

uniform sampler2D picture;  // Premultiplied.

in vec2 uv;
out vec4 colour;

void main() { colour = texture(picture, uv); }
