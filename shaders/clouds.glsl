// See render/patterns.h.
uniform sampler2D cloudPattern;
uniform sampler2D patterns;

uniform bool clouded;  // The sky is drawn with its clouds already in it.

const float kCloudPeriod = 8192.0;  // Blocks.

// Positive inside a cloud, and more so towards its middle.
float cloudiness(float pattern) { return pattern - 1.0 + cloudCover; }
float cloudinessAt(vec3 position) {
  return cloudiness(textureLod(cloudPattern, (position.xz + cloudDrift) / kCloudPeriod, 0.0).r);
}

// Where a ray from a point meets a height, if it does.
vec3 atHeight(vec3 position, vec3 direction, float height) {
  return position + direction * ((height - eye.y - position.y) / direction.y);
}

// `open` is how much of the sun gets to this part of the cloud.
vec3 cloudColour(float open, float sky) {
  return sqrt(skyLight * (mix(0.62, 1.05, sky) * (1.0 - 0.45 * gloom)) + cloudLight * (0.62 * open));
}

// Distant clouds are lost in the air.
float cloudPresence(float range) { return 1.0 / (1.0 + square(square(range / 7000.0))); }

// The clouds as one flat sheet.
float sheetHeight() { return mix(cloudHeights.x, cloudHeights.y, 0.3); }
float sheetOpacity(float depth) { return smoothstep(0.0, 0.12, depth); }
float thinness(float depth) { return 1.0 / (1.0 + square(max(depth, 0.0) * 5.0)); }
vec3 sheetColour(float thin) { return cloudColour(mix(0.1, 1.0, thin) * (1.0 - 0.8 * gloom), 0.5 + 0.5 * thin); }

// The sheet, seen along a ray. Premultiplied.
vec4 flatClouds(vec3 from, vec3 direction) {
  float height = sheetHeight() - eye.y - from.y;
  float range = height / (abs(direction.y) < 0.01 ? 0.01 : direction.y);
  float depth = cloudinessAt(from + direction * range);
  vec3 shown = height < 0.0 ? cloudColour(1.0 - 0.5 * thinness(depth), 1.0)
                            : mix(sheetColour(0.0), sheetColour(1.0), thinness(depth));
  return vec4(shown, 1.0) * (sheetOpacity(depth) * cloudPresence(range) * step(0.0, range) * min(cloudLevel, 1.0));
}
