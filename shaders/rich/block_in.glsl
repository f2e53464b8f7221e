#include "rich/pixel.glsl"
#define VARYING in
#include "rich/block_varyings.glsl"

uniform sampler2DArray blocks;

out vec4 colour;

// Texels stay square, but their edges are filtered over one pixel.
vec4 blockTexel(vec2 uv) {
  vec2 texels = vec2(textureSize(blocks, 0));
  vec2 seam = floor(uv * texels + 0.5);
  vec2 place = seam + clamp((uv * texels - seam) / max(fwidth(uv * texels), 1e-4), -0.5, 0.5);
  return textureGrad(blocks, vec3(place / texels, block.layer), dFdx(uv), dFdy(uv));
}

vec3 lightHere(float sun) {
  return surfaceLight(normalize(block.normal), sun, block.light.a, block.light.rgb, block.occlusion);
}

vec3 shineHere(float sun, float shine, float exponent) {
  return glintColour(block.face, sun) * (shine * highlight(block.face, normalize(block.position), exponent));
}
