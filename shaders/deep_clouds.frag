#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "clouds.glsl"

uniform sampler3D billows;

in vec2 clip;
out vec4 colour;  // Premultiplied.

float levelOf(vec3 position) {
  return (eye.y + position.y - cloudHeights.x) / (cloudHeights.y - cloudHeights.x);
}

// Flat below and heaped above, with billows eaten out of its edges.
float density(vec3 position) {
  float level = levelOf(position);
  float depth = cloudinessAt(position);
  depth = min(depth, 0.22 + 0.22 * depth);  // Even a storm has a lumpy top.
  float body = depth + 0.045 - 0.36 * square(level) - 0.2 * fadeOut(0.0, 0.12, level);
  if (body <= 0.0) return 0.0;
  vec3 place = vec3(position.xz + cloudDrift, eye.y + position.y - seconds * (512.0 / 450.0));
  float eaten = 0.13 * textureLod(billows, place / 512.0, 0.0).r +
                0.05 * textureLod(billows, place / 128.0, 0.0).r +
                0.016 * textureLod(billows, place.yzx / 32.0, 0.0).r;
  return clamp((body - eaten) * 30.0, 0.0, 1.0);
}

void main() {
  const int kSteps = 56;
  const float kOpacity = 0.05;  // For each block at full density.
  vec3 direction = normalize(rayThrough(clip));
  vec2 crossings = (cloudHeights - eye.y) / (abs(direction.y) < 1e-4 ? 1e-4 : direction.y);
  float from = max(min(crossings.x, crossings.y), 0.0);
  float to = min(max(crossings.x, crossings.y), min(from + 3000.0, 16000.0));
  colour = vec4(0.0);
  if (to <= from) return;

  // The sun shines on through thin cloud, and silvers its edges.
  float silver = 1.0 + 1.2 * pow(max(dot(direction, toLight), 0.0), 12.0);
  vec3 toward = toSun.y > -0.13 ? toSun : toLight;
  float offset = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.00583715))));
  for (int n = 0; n < kSteps && colour.a < 0.99; ++n) {
    // Steps lengthen with distance, so that there is detail where the eye is in the cloud.
    float share = (float(n) + offset) / float(kSteps);
    float range = mix(from, to, share * (0.3 + 0.7 * share));
    vec3 position = direction * range;
    float here = density(position);
    if (here == 0.0) continue;
    float shade = 14.0 * density(position + toward * 14.0) + 36.0 * density(position + toward * 48.0) +
                  70.0 * density(position + toward * 120.0);
    float open = mix(exp(-shade * 0.04) * silver, exp(-shade * 0.012), 0.35) * 1.35;
    float stride = (to - from) * (0.3 + 1.4 * share) / float(kSteps);
    float sky = sqrt(clamp(levelOf(position) * 1.6, 0.0, 1.0));
    // From below, a storm is darkest where it is thickest.
    float heavy = gloom * (1.0 - sky) * smoothstep(0.1, 0.85, cloudinessAt(position));
    vec3 lit = cloudColour(open * mix(1.0, sky, gloom), sky) * (1.0 + 0.3 * gloom * (1.0 - sky) - 0.62 * heavy);
    colour += vec4(mix(horizon, lit, 1.0 / (1.0 + range / 14000.0)), 1.0) *
              ((1.0 - exp(-here * kOpacity * stride)) * (1.0 - colour.a));
  }
  colour *= cloudPresence(from * 0.8);
}
