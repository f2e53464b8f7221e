#version 410 core

uniform vec4 area;  // Left, top, width and height, as shares of the screen.

out vec2 uv;

void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(((area.xy + uv * area.zw) * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
