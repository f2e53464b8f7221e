// Unpacks the vertices of mesh/quad.h.
#include "frame.glsl"
#include "atmosphere.glsl"
#include "lighting.glsl"

layout(location = 0) in uvec3 bits;

uniform vec4 origin;  // Of the mesh, and the blocks in a unit of its X and Z.
uniform float paintLayer;
uniform float layerOffset;  // 1 selects the filled twin of leaves.

struct Corner {
  vec3 position;
  vec3 normal;
  vec3 outward;  // Along the quad, away from its middle.
  vec2 uv;
  float layer;
  vec3 tint;
  float shore;
  float riser;
  float tread;  // -1 and 1 by turns for the tops of each layer of blocks, and 0 for other faces and paint.
  float sky;
  vec3 lamps;
  vec3 slope;  // The normal of the steep ground that a far tile's face is part of, if any.
  float occluders;  // From 0 to 3; for water, its depth step.
};

Corner unpackCorner() {
  Corner corner;
  vec3 local = vec3(ivec3(bits.x & 1023u, bits.y & 16383u, bits.x >> 10 & 1023u)) / 16.0;
  local.xz *= origin.w;
  corner.position = origin.xyz + local;
  corner.layer = float(int(bits.x >> 23)) + layerOffset;
  corner.tint = vec3(ivec3(bits.yyy >> uvec3(14, 19, 25) & uvec3(31, 63, 31))) / vec3(31, 63, 31);
  corner.shore = float(int(bits.z >> 28 & 1u));
  corner.riser = float(int(bits.z >> 31));

  ivec4 counts = ivec4(bits.zzzy >> uvec4(24, 26, 29, 30) & 3u);
  vec4 light = vec4(ivec4(bits.zzzz >> uvec4(0, 6, 12, 18) & 63u)) / float(15 * (counts.x + 1));
  corner.sky = light.x;
  bool far = origin.w > 1.0;
  corner.lamps = far ? vec3(0.0) : light.yzw;
  vec2 tilt = light.yz * (15.0 / 7.0) - 1.0;
  corner.slope = far && light.w > 0.0 ? vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.02)), tilt.y) : vec3(0.0);
  corner.occluders = float(counts.y);

  int facing = int(bits.x >> 20 & 7u);
  vec3 axis = vec3(equal(ivec3(facing >> 1), ivec3(0, 1, 2)));
  float side = float((facing & 1) * 2 - 1);
  vec2 end = vec2(counts.z & 1, counts.z >> 1);
  vec3 u = vec3(axis.y + axis.z, 0.0, axis.x);
  vec3 v = vec3(0.0, axis.x + axis.z, axis.y);
  corner.normal = axis * side;
  corner.tread = facing == 3 && corner.layer != paintLayer ? float(int(bits.y >> 3 & 2u)) - 1.0 : 0.0;
  corner.outward = u * (end.x * 2.0 - 1.0) + v * (end.y * 2.0 - 1.0);

  // Textures repeat once a block, and read from left to right when seen from outside.
  corner.uv = vec2(dot(local, u) * (axis.y + (axis.z - axis.x) * side),
                   dot(local, v) * (2.0 * axis.y - 1.0));
  if ((counts.w & 1) != 0) corner.uv = vec2(corner.uv.y, -corner.uv.x);
  if ((counts.w & 2) != 0) corner.uv = -corner.uv;
  if (facing == 6) corner.uv = vec2(end.x, 1.0 - end.y) * 0.998 + 0.001;
  return corner;
}

// From 0 nearby to 1 where a block is only a pixel or two across.
float smallness(Corner corner) {
  float blocksPerPixel = length(corner.position) / screenHeight;
  return blocksPerPixel / (blocksPerPixel + 0.07);
}

// Small blocks take on the shading of the slope that they make up, as reliefs do. That hides where
// the two meet, and keeps stripes of light and shade from shimmering. Nearby, treads differ a
// little, or the steps of a slope could not be told apart from above.
float occlusionOf(Corner corner) {
  float small = smallness(corner);
  float terrace = 0.05 * corner.tread * max(1.0 - 1.6 * small, 0.0);
  return square(1.0 + terrace - 0.15 * mix(corner.occluders, 0.4, square(small)));
}

vec3 shadingNormal(Corner corner) {
  float lean = smallness(corner) * (0.45 * (1.0 - square(corner.normal.y)) + 1.6 * corner.riser);
  vec3 pull = corner.slope == vec3(0.0) ? vec3(0.0, lean, 0.0) : corner.slope * (5.0 * square(smallness(corner)));
  return normalize(corner.normal + pull);
}

vec3 lightOn(Corner corner, float occlusion) {
  return surfaceLight(shadingNormal(corner), sunShare(corner.sky), corner.sky, corner.lamps,
                      occlusion);
}

// Moves a corner of leaves or of a plant in the wind, and returns its occlusion. A plant is lit like
// the ground that it stands on, and sinks into it with distance.
float placeFoliage(inout Corner corner) {
  bool plant = corner.normal == vec3(0.0);
  float tip = plant ? 1.0 - corner.uv.y : 0.0;
  float range = length(corner.position);
  vec3 world = eye + corner.position;
  vec2 gust = swing(vec2(0.3, 0.43) * seconds + (world.xz * 3.0 + world.zx + world.y) / 32.0);
  float give = plant ? 0.1 * tip : 0.05 / (1.0 + range / 40.0);
  corner.position.xz += gust * (give * swayLevel * 0.6 * (1.0 + gloom));
  if (!plant) return occlusionOf(corner);
  corner.position.y -= tip * smoothstep(0.6 * plantDistance, plantDistance, range);
  corner.normal.y = 1.0;
  return mix(0.7, 1.1, tip);
}

// A fitting's tint holds its place in the picture, and whether it glows. Returns the latter.
float placeFitting(inout Corner corner) {
  float glow = corner.tint.b;
  corner.uv = corner.tint.rg * vec2(31.0, 63.0) / 16.0;
  corner.tint = vec3(1.0);
  return glow;
}

vec4 hazeAt(Corner corner) { return haze(corner.position, min(corner.sky * 4.0, 1.0)); }

// Grows the quad by a few hundredths of a pixel. Where a long quad meets short ones, rounding would
// otherwise leave pinholes.
vec4 projectSealed(Corner corner) {
  float growth = (0.0004 + length(corner.position) * 0.06 / screenHeight);
  return viewProjection * vec4(corner.position + corner.outward * growth, 1.0);
}
