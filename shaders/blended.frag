#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"
#include "lighting.glsl"

uniform sampler2DArray blocks;

in vec4 texel;
in vec4 tinted;
in vec4 veil;
in vec3 position;
flat in vec3 face;
flat in vec3 finish;
out vec4 colour;  // Premultiplied.

// The slope of four crossing swells. Their periods divide the distance at which `eye` wraps.
vec2 ripples(vec2 place) {
  const vec4 kEast = vec4(197.0, -83.0, 331.0, -461.0) / 1024.0;
  const vec4 kSouth = vec4(61.0, 251.0, -283.0, -157.0) / 1024.0;
  vec4 phase = fract(kEast * place.x + kSouth * place.y + vec4(0.25, 0.3, 0.35, 0.4) * seconds);
  vec4 swing = phase * 2.0 - 1.0;
  vec4 wave = swing * (1.0 - abs(swing));  // A sine, near enough.
  return vec2(dot(wave, kEast), dot(wave, kSouth));
}

void main() {
  vec4 surface = texture(blocks, texel.xyz);
  float range = length(position);
  vec3 view = position / range;
  vec2 slope = ripples(eye.xz + position.xz) * (finish.z * 0.45 / (1.0 + square(range / 40.0)));
  vec3 normal = normalize(face + vec3(slope.x, 0.0, slope.y));
  normal = faceforward(normal, view, face);
  vec4 mirrored = mirror(normal, view, texel.w);
  mirrored.rgb += glintColour(normal, texel.w) * (highlight(normal, view, finish.x) * finish.y);

  float opacity = surface.a * tinted.a;
  vec3 own = surface.rgb * tinted.rgb * (opacity * mirrored.a) + mirrored.rgb;
  opacity = 1.0 - (1.0 - opacity) * mirrored.a;
  colour = vec4(own * veil.a + veil.rgb * opacity, opacity);
}
