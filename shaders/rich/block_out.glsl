#include "block_vertex.glsl"
#include "materials.glsl"
#define VARYING out
#include "rich/block_varyings.glsl"

void passOn(Corner corner, float occlusion) {
  Material material = materialOf(corner.layer);
  block.position = corner.position;
  block.uv = corner.uv;
  block.normal = shadingNormal(corner);
  block.tint = corner.tint;
  block.light = vec4(corner.lamps, corner.sky);
  block.occlusion = occlusion;
  block.shore = corner.shore;
  block.face = corner.normal;
  block.layer = material.layer;
  block.finish = vec4(material.shine, material.exponent, material.glow, material.water);
}
