#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "heavens.glsl"

in vec2 clip;
out vec4 colour;  // Premultiplied.

vec3 face(vec2 place) {
  const vec3 kSeas[4] = vec3[](vec3(-0.3, 0.35, 0.42), vec3(0.25, 0.3, 0.26),
                               vec3(-0.42, -0.2, 0.28), vec3(0.4, -0.38, 0.16));
  float shade = 1.0 - 0.22 * square(dot(place, place));
  for (int n = 0; n < kSeas.length(); ++n)
    shade -= 0.2 * fadeOut(0.6, 1.15, distance(place, kSeas[n].xy) / kSeas[n].z);
  return vec3(0.95, 0.95, 0.9) * shade;
}

void main() {
  const float kRadius = 0.04;
  vec3 direction = normalize(rayThrough(clip));
  float angle = distance(direction, -toSun);
  vec2 place = onSphere(direction).xy / kRadius;
  vec3 normal = vec3(place, sqrt(max(1.0 - dot(place, place), 0.0)));
  float lit = smoothstep(-0.06, 0.1, dot(normal, vec3(sin(moonPhase), 0.0, cos(moonPhase))));
  vec4 glow = vec4(0.2, 0.24, 0.32, 0.0) * halo(angle) * (0.55 + 0.45 * cos(moonPhase));
  vec4 disc = vec4(mix(zenith * 1.5 + glow.rgb, face(place), lit + 0.03), 1.0);
  colour = mix(glow, disc, fadeOut(0.96, 1.04, angle / kRadius)) * starlight * inSight(direction);
}
