// Unpacks the points of mesh/relief_mesh.h.
layout(location = 0) in uvec4 bits;

uniform vec4 origin;
uniform float texels;  // Along a side of the pictures, with their border.
uniform float skirtDepth;

vec3 reliefPosition() {
  return origin.xyz + vec3(ivec3(bits.xyz)) / 16.0 * vec3(origin.w, 1.0, origin.w);
}

vec2 reliefUv() { return (vec2(ivec2(bits.xz)) / 512.0 * (texels - 2.0) + 1.0) / texels; }

vec3 hemmed(vec3 position) { return position - vec3(0.0, skirtDepth * float(int(bits.w)), 0.0); }
