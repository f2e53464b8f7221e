#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "fluid.glsl"

vec3 effect(vec2 uv) {
  uv += 0.0015 * sin(uv.yx * 24.0 + seconds * kTau * 0.3);
  vec3 position = positionAt(uv);
  float net = caustics(eye + position);
  float fade = daylight() / (1.0 + dot(position, position) * 0.001);
  return throughWater(sceneAt(uv) * (1.0 + 1.1 * net * fade), position) * vignette(uv, 0.35);
}
