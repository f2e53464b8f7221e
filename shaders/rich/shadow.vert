#version 410 core

// Blocks and reliefs, as the light sees them.
layout(location = 0) in uvec3 bits;

uniform vec4 origin;
uniform mat4 toCascade;
uniform bool isBlocks;  // As in mesh/quad.h, and not as in mesh/relief_mesh.h.

out vec3 position;
out vec3 texel;  // Of a fitting.

void main() {
  uvec3 place = isBlocks ? uvec3(bits.x & 1023u, bits.y & 16383u, bits.x >> 10 & 1023u) : bits;
  position = origin.xyz + vec3(place) / 16.0 * vec3(origin.w, 1.0, origin.w);
  texel = vec3(vec2(bits.yy >> uvec2(14, 19) & 31u) / 16.0, float(bits.x >> 23));
  gl_Position = toCascade * vec4(position, 1.0);
}
