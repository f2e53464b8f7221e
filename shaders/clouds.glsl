// Red is the pattern of the clouds, and green and blue are plain noise. See render/patterns.h.
uniform sampler2D patterns;

const float kCloudPeriod = 8192.0;  // Blocks.

vec2 cloudUv(vec3 position) { return (position.xz + cloudDrift) / kCloudPeriod; }

// Positive inside a cloud, and more so towards its middle.
float cloudiness(float pattern) { return pattern - 1.0 + cloudCover; }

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

// The clouds as one flat sheet, seen along a ray. Premultiplied.
vec4 flatClouds(vec3 from, vec3 direction) {
  float height = mix(cloudHeights.x, cloudHeights.y, 0.3) - eye.y - from.y;
  float range = height / (abs(direction.y) < 0.01 ? 0.01 : direction.y);
  float depth = cloudiness(textureLod(patterns, cloudUv(from + direction * range), 0.0).r);
  float thin = 1.0 / (1.0 + square(max(depth, 0.0) * 6.0));
  float opacity = smoothstep(0.0, 0.1, depth) * cloudPresence(range) * step(0.0, range);
  float open = height < 0.0 ? 1.0 - 0.5 * thin : thin * (1.0 - 0.8 * gloom);
  return vec4(cloudColour(open, height < 0.0 ? 1.0 : 0.4 + 0.6 * thin), 1.0) * opacity;
}
