#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "effect.glsl"

// A worn tape shot by torchlight: torn lines, split colours, and a dark that pulses inward.
vec3 effect(vec2 uv) {
  int frame = int(seconds * 15.0);
  vec3 tear = random(ivec3(uv.y * 26.0, frame / 2, 3));
  uv.x += step(0.975, tear.x) * (tear.y - 0.5) * 0.05;
  vec2 split = (uv - 0.5) * 0.012;
  vec3 seen = vec3(sceneAt(uv + split).r, sceneAt(uv).g, sceneAt(uv - split).b);

  float grey = smoothstep(0.02, 0.95, luminance(seen));
  float blood = smoothstep(0.1, 0.35, seen.r - max(seen.g, seen.b));
  vec3 graded = mix(mix(grey * vec3(0.72, 0.9, 0.85), seen, 0.12), seen * vec3(1.1, 0.2, 0.2), blood);
  graded = mix(graded, vec3(0.1, 0.14, 0.15), 0.75 * smoothstep(8.0, 120.0, length(positionAt(uv))));

  float pulse = pow(abs(sin(seconds * kTau * 0.5)), 12.0);
  float torch = fadeOut(0.15, 0.95 - 0.08 * pulse, length(centred(uv)));
  float scan = 0.92 + 0.08 * sin(uv.y * kTau * 180.0);
  return graded * (1.25 * torch * scan) + vec3(0.09 + 0.06 * pulse, 0.0, 0.0) * (1.0 - torch) +
         0.09 * grain(uv, 1.5, frame);
}
