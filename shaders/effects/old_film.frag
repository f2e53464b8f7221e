#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "effect.glsl"

// Sepia stock at 18 frames a second that weaves in the gate, with scratches and dust.
vec3 effect(vec2 uv) {
  int frame = int(seconds * 18.0);
  vec3 chance = random(ivec3(frame, 1, 2));
  float tone = smoothstep(-0.05, 0.95, luminance(sceneAt(uv + lines(chance.xy * 2.5 - 1.25))));
  tone = tone * (0.97 + 0.07 * chance.z) + 0.12 * grain(uv, 1.6, frame);

  vec3 scratch = random(ivec3(uv.x / lines(vec2(1.3)).x, frame / 3, 7));
  tone += step(0.995, scratch.x) * (scratch.y - 0.6) * (0.5 + 0.3 * sin(uv.y * 9.0 + scratch.z * 40.0));
  vec3 dust = spots(vec3(centred(uv) * 9.0, float(frame) + 0.5), 0.09);
  tone *= 1.0 - 0.85 * smoothstep(0.45, 0.65, dust.x);

  tone *= vignette(uv, 0.95);
  return mix(vec3(0.07, 0.04, 0.02), vec3(1.0, 0.9, 0.7), tone) + vec3(0.3, 0.12, 0.0) * tone * (1.0 - tone);
}
