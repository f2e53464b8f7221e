#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "heavens.glsl"
#include "atmosphere.glsl"

// All that flatClouds() needs but the pattern itself, so that the fragments read no uniforms.
out vec4 sky;    // And the presence of clouds.
out vec4 place;  // In the pattern, before division by z; then what turns that into cloudiness.
out vec3 thinColour;
out vec3 thickColour;

void main() {
  const int kCells = 32;
  vec2 clip = vec2(gl_VertexID % (kCells + 1), gl_VertexID / (kCells + 1)) * (2.0 / kCells) - 1.0;
  vec3 ray = rayThrough(clip);
  float height = sheetHeight() - eye.y;
  float presence = cloudPresence(length(ray) * height / max(ray.y, 1e-4));
  sky = vec4(skyColour(normalize(ray)) + galaxyGlow(normalize(ray)), clouded ? presence : 0.0);
  place = vec4((ray.xz * height + cloudDrift * ray.y) / kCloudPeriod, ray.y, cloudiness(0.0));
  thinColour = sheetColour(1.0);
  thickColour = sheetColour(0.0);
  gl_Position = vec4(clip, 1.0, 1.0);
}
