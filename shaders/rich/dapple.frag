#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "clouds.glsl"

uniform bool fitted;  // Fittings, and not leaves.
uniform sampler2DArray blocks;

in vec3 position;
in vec3 texel;

// Gaps in leaves run along the light, so that it can get through a whole crown. They are fixed
// where the light meets the ground, and stir a little in the wind.
bool isGap() {
  vec3 world = eye + position;
  vec2 place = world.xz - toLight.xz * ((world.y - 140.0) / max(toLight.y, 0.2));
  place += 0.05 * swing(place.yx / 8.0 + seconds * 0.3) * min(swayLevel, 1.0);
  return textureLod(patterns, place / 64.0, 0.0).g > 0.58;
}

void main() {
  if (fitted ? textureLod(blocks, texel, 0.0).a < 0.5 : isGap()) discard;
}
