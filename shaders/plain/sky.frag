#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "clouds.glsl"

in vec4 sky;
in vec4 place;
in vec3 thinColour;
in vec3 thickColour;
out vec4 colour;

void main() {
  const int kTexels = 512;
  vec2 texel = place.xy / max(place.z, 1e-3) * float(kTexels) - 0.5;
  vec4 corners = texelFetch(cloudPattern, ivec2(floor(texel)) & kTexels - 1, 0);
  vec2 rows = mix(corners.xz, corners.yw, fract(texel.x));
  float depth = mix(rows.x, rows.y, fract(texel.y)) + place.w;
  float cover = sheetOpacity(depth) * sky.a * smoothstep(0.02, 0.09, place.z);
  colour = vec4(mix(sky.rgb, mix(thickColour, thinColour, thinness(depth)), cover), 1.0);
}
