// The sky without sun, moon, stars or clouds.
#ifdef RICH
uniform sampler2D skyTable;  // By angle around from the sun, and by the root of the height.

vec3 skyColour(vec3 direction) {
  float around = dot(normalize(direction.xz + 1e-6), normalize(toSun.xz));
  vec2 place = sqrt(max(vec2(0.5 - 0.5 * around, direction.y), 0.0));
  vec2 texels = vec2(textureSize(skyTable, 0));
  return textureLod(skyTable, (place * (texels - 1.0) + 0.5) / texels, 0.0).rgb;
}
#else
// A curve through a few samples of the same sky.
vec3 skyColour(vec3 direction) {
  float low = square(square(1.0 - max(direction.y, 0.0)));
  float sunward = square(dot(direction, toSun) * 0.5 + 0.5);
  float close = square(square(square(sunward)));
  vec3 band = mix(horizon, horizonSunward, square(sunward) * low);
  return mix(zenith, band, low * (0.8 + 0.2 * close) + 0.2 * square(square(low))) +
         sunGlow * (0.4 * close + 0.6 * square(square(close)));
}
#endif

// What the air adds on the way from a point (rgb), and how much of the point is left (a).
// Air is thinner higher up, so peaks stand clear of the haze in their valleys.
vec4 haze(vec3 position, float openness) {
  float range = length(position);
  float altitude = max(eye.y + position.y * 0.5 - 128.0, 0.0);
  float thickness = range * hazeDensity / square(1.0 + altitude * (1.0 / 600.0));
  float air = 1.0 - 1.0 / (1.0 + thickness + 0.5 * square(thickness));
  // The land melts into the sky before the view ends, but the peaks of a long view hold out.
  float peak = smoothstep(150.0, 260.0, eye.y + position.y) * smoothstep(2000.0, 6000.0, viewDistance);
  float edge = smoothstep(mix(0.72, 0.98, peak), 1.0, length(position.xz) / viewDistance);
  float amount = mix(air * openness, 1.0, edge);
  // Thin air is as blue as the sky overhead, and thick air as pale as the sky behind.
  vec3 colour = mix(mix(zenith, horizon, 0.4), skyColour(position / range), sqrt(amount));
  return vec4(colour * amount, 1.0 - amount);
}
