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
  float depth = texture(cloudPattern, place.xy / max(place.z, 1e-3)).r + place.w;
  float cover = sheetOpacity(depth) * sky.a * smoothstep(0.02, 0.09, place.z);
  colour = vec4(mix(sky.rgb, mix(thickColour, thinColour, thinness(depth)), cover), 1.0);
}
