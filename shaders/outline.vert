#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

// The twelve edges of a box, each as a ribbon of two triangles that faces the eye.
uniform vec3 low;
uniform vec3 size;

void main() {
  const int kCorners[6] = int[](0, 1, 3, 0, 3, 2);
  int edge = gl_VertexID / 6;
  int corner = kCorners[gl_VertexID % 6];
  vec3 along = vec3(equal(ivec3(edge / 4), ivec3(0, 1, 2)));
  vec3 point = low + size * (along * float(corner & 1) + along.yzx * float(edge & 1) +
                             along.zxy * float(edge >> 1 & 1));
  vec3 sideways = normalize(cross(along, point)) * (length(point) * 0.002);
  // A little nearer along the same ray, to show in front of the block.
  gl_Position = viewProjection * vec4((point + sideways * float((corner & 2) - 1)) * 0.99, 1.0);
}
