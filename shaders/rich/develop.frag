#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "rich/tone.glsl"

uniform sampler2D scene;
uniform sampler2D depths;
uniform sampler2D bloom;

in vec2 clip;
out vec4 colour;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec3 shown = max(texelFetch(scene, pixel, 0).rgb, 0.0);
  vec3 light = shown * shown;
  if (bloomLevel > 0.0) light += 0.075 * texture(bloom, clip * 0.5 + 0.5).rgb;
  // Half a level of noise keeps a dusk from falling into bands.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.754877, 0.569840))) - 0.5;
  colour = vec4(sqrt(toneMapped(light)) + dither / 255.0, 1.0);
  gl_FragDepth = texelFetch(depths, pixel, 0).r;
}
