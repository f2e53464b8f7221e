// How far a direction is from the middle of a disc in the sky, in radii.
float across(vec3 direction, vec3 centre, float radius) {
  return distance(direction, centre) / radius;
}

float aboveHorizon(vec3 direction) { return smoothstep(-0.012, 0.004, direction.y); }

vec3 withSun(vec3 sky, vec3 direction) {
  float radii = across(direction, toSun, 0.036);
  vec3 hue = mix(vec3(1.0, 0.62, 0.3), vec3(1.0, 0.97, 0.85), smoothstep(0.0, 0.3, toSun.y));
  float disc = fadeOut(0.92, 1.08, radii);
  return sky + hue * ((disc + 0.5 / (1.0 + 0.5 * radii * radii)) * aboveHorizon(direction));
}
