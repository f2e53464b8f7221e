#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "rich/block_in.glsl"
#include "rich/tone.glsl"

uniform float paintLayer;

// How wet the last wave has left the shore, and the foam at its edge.
vec2 wash(vec2 world) {
  float phase = washPhase(world);
  float inland = (1.0 - block.shore) * (0.75 + 0.9 * textureLod(patterns, world / 64.0, 0.0).b);
  float covered = washReach(phase) * 0.8 - inland;
  float damp = fadeOut(0.75, 0.95, inland) * mix(0.45, 1.0, smoothstep(0.0, 0.25, phase) * (1.25 - phase));
  return vec2(damp, fadeOut(0.0, 0.14, abs(covered - 0.05)) * washReach(phase)) * step(0.001, block.shore);
}

void main() {
  vec3 world = eye + block.position;
  float glow = block.finish.z;
  // Lava churns, and its heat comes and goes in patches.
  bool molten = glow > 1.0;
  float heat = texture(patterns, (world.xz + world.y) / 128.0 + seconds / 1200.0).b;
  vec4 surface = blockTexel(block.uv + (molten ? 0.22 * swing(world.zx / 8.0 + seconds * 0.1 + heat) : vec2(0.0)));
  vec3 albedo = surface.rgb * mix(vec3(1.0), block.tint, surface.a);
  // Paint is to look as it was chosen, so it neither weathers nor takes the look of the film.
  bool paint = block.layer == paintLayer;
  albedo *= molten ? mix(vec3(0.3, 0.1, 0.08), vec3(1.0, 0.85, 0.7), smoothstep(0.25, 0.75, heat))
                   : mix(weathering(block.position, block.face), vec3(1.0), paint ? 1.0 : glow);

  vec2 shore = wash(world.xz);
  float wet = max(shore.x, 0.6 * wetness * sunShare(block.light.a));
  albedo = mix(albedo * (1.0 - 0.36 * wet), vec3(0.95), 0.8 * shore.y);

  float sun = sunAt(block.position, block.face, block.light.a);
  vec3 lit = albedo * max(lightHere(paint ? sun / sunBoost() : sun), min(glow, 1.0) * kGlow);
  if (paint) lit = beforeToning(lit);
  // The lighter texels of a block are its facets, flecks and polish.
  lit += shineHere(sun, block.finish.x * surface.g, block.finish.y) + shineHere(sun, 0.5 * wet, 60.0);
  vec3 view = normalize(block.position);
  float sheen = 0.3 * wet * max(block.face.y, 0.0) * fresnel(block.face, view);
  colour = vec4(throughAir(mix(lit, horizon, sheen), block.position, block.light.a), 1.0);
}
