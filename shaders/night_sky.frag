#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"
#include "noise.glsl"
#include "sun.glsl"

in vec2 clip;
out vec4 colour;

// `place` is a direction on the turning sphere of the heavens.
vec3 stars(vec3 place) {
  float galaxy = 1.0 / (1.0 + 30.0 * square(dot(place, vec3(0.48, 0.6, 0.64))));
  vec3 star = spots(place * 70.0, 0.24);
  float brightness = square(square(star.y)) * 2.2 + 0.12 + 0.5 * galaxy;
  vec3 hue = mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.88, 0.72), star.z);
  return hue * (square(star.x) * brightness * 1.6) + vec3(0.035, 0.035, 0.06) * galaxy;
}

vec3 moon(vec2 place) {
  const vec3 kSeas[4] = vec3[](vec3(-0.3, 0.35, 0.42), vec3(0.25, 0.3, 0.26),
                               vec3(-0.42, -0.2, 0.28), vec3(0.4, -0.38, 0.16));
  float shade = 1.0 - 0.22 * square(dot(place, place));
  for (int n = 0; n < kSeas.length(); ++n)
    shade -= 0.2 * fadeOut(0.6, 1.15, distance(place, kSeas[n].xy) / kSeas[n].z);
  return vec3(0.95, 0.95, 0.9) * shade;
}

void main() {
  const float kMoonRadius = 0.04;
  vec3 direction = normalize(rayThrough(clip));
  vec3 place = direction * mat3(cross(pole, toSun), pole, toSun);
  float radii = across(direction, -toSun, kMoonRadius);
  float night = starlight * aboveHorizon(direction);

  vec3 sky = withSun(skyColour(direction), direction);
  sky += stars(place) * (square(starlight) * smoothstep(0.02, 0.25, direction.y));
  sky += vec3(0.16, 0.19, 0.26) * (night / (1.0 + 0.18 * radii * radii));
  sky = mix(sky, moon(place.xy / kMoonRadius), fadeOut(0.96, 1.04, radii) * night);
  colour = vec4(sky, 1.0);
}
