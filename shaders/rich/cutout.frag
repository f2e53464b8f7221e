#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "rich/block_in.glsl"
#include "cutout.glsl"

void main() {
  vec4 surface = blockTexel(block.uv);
  if (isHole(surface.a)) discard;
  vec3 albedo = surface.rgb * block.tint * weathering(block.position, block.face);
  vec3 light = lightHere(sunAt(block.position, block.face, block.light.a));
  colour = vec4(throughAir(albedo * max(light, block.finish.z * kGlow), block.position, block.light.a), 1.0);
}
