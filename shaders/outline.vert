#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

// The twelve edges of a box, each as a ribbon of two triangles that faces the eye.
uniform vec3 low;
uniform vec3 size;
uniform vec4 ink;  // Premultiplied.

flat out vec4 paint;

void main() {
  const int kCorners[6] = int[](0, 1, 3, 0, 3, 2);
  int edge = gl_VertexID / 6;
  int corner = kCorners[gl_VertexID % 6];
  vec3 along = vec3(equal(ivec3(edge / 4), ivec3(0, 1, 2)));
  vec3 start = low + size * (along.yzx * float(edge & 1) + along.zxy * float(edge >> 1 & 1));
  // Each edge is cut where it passes the eye, so that it is as thin there as at its ends.
  float span = dot(size, along);
  float cuts[3] = float[](0.0, clamp(-dot(start, along), 0.0, span), span);
  vec3 point = start + along * cuts[gl_InstanceID + (corner & 1)];
  vec3 sideways = normalize(cross(along, point)) * (length(point) * 0.002);
  paint = ink;
  // A little nearer along the same ray, to show in front of the block.
  gl_Position = viewProjection * vec4((point + sideways * float((corner & 2) - 1)) * 0.99, 1.0);
}
