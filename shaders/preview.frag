#version 410 core

flat in vec4 paint;
out vec4 colour;  // Premultiplied.

void main() { colour = paint; }
