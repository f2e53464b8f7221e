const float kKnee = 0.55;

// Leaves the dark and middle tones alone, and bends the rest towards white without clipping.
vec3 toneMapped(vec3 light) {
  vec3 over = max(light - kKnee, 0.0);
  return min(light, kKnee) + (1.0 - kKnee) * (1.0 - exp(-over / (1.0 - kKnee)));
}

// What to draw so that this colour is shown after tone mapping, short of a white that would bloom.
vec3 beforeToning(vec3 shown) {
  vec3 light = min(shown * shown, 0.92);
  vec3 over = max(light - kKnee, 0.0);
  return sqrt(min(light, kKnee) - (1.0 - kKnee) * log(1.0 - over / (1.0 - kKnee)));
}
