#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"
#include "lighting.glsl"
#include "waves.glsl"

uniform sampler2DArray blocks;

in vec4 texel;
in vec4 tinted;
in vec4 veil;
in vec3 position;
flat in vec3 face;
flat in vec3 finish;
out vec4 colour;  // Premultiplied.

void main() {
  vec4 surface = texture(blocks, texel.xyz);
  float range = length(position);
  vec3 view = position / range;
  vec2 slope = rippleSlope(eye.xz + position.xz) * (finish.z / (1.0 + square(range / 40.0)));
  vec3 normal = normalize(face + vec3(slope.x, 0.0, slope.y));
  normal = faceforward(normal, view, face);
  vec4 mirrored = mirror(normal, view, texel.w);
  mirrored.rgb += glintColour(normal, sunShare(texel.w)) * (highlight(normal, view, finish.x) * finish.y);

  float opacity = surface.a * tinted.a;
  vec3 own = surface.rgb * tinted.rgb * (opacity * mirrored.a) + mirrored.rgb;
  opacity = 1.0 - (1.0 - opacity) * mirrored.a;
  colour = vec4(own * veil.a + veil.rgb * opacity, opacity);
}
