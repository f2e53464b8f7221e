#version 410 core

out vec4 colour;  // Premultiplied.

// Light enough to show in the dark, and dark enough to show by day.
void main() { colour = vec4(0.12, 0.12, 0.13, 0.85); }
