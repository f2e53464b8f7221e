// Light levels run from 0 to 1, for 0 to 15.

// How much of the sun reaches a place, where there are no shadows to tell: all of it only under the open sky.
float sunShare(float sky) { return smoothstep(0.66, 0.98, sky); }

float lambert(vec3 normal) { return max(dot(normal, toLight), 0.0); }

// Lambert shading. The result multiplies a displayed colour: taking the display's gamma as 2 lets
// light add up linearly here and costs the fragment shaders nothing.
vec3 surfaceLight(vec3 normal, float sun, float sky, vec3 lamps, float occlusion) {
  // Nowhere is quite black, and the depths have a dull heat.
  vec3 darkest = vec3(0.016, 0.017, 0.023) + vec3(0.11, 0.035, 0.015) * fadeOut(30.0, 70.0, eye.y);
  float openSky = 0.72 + 0.28 * normal.y + 0.05 * normal.z;
  vec3 day = skyLight * (openSky * sky * sky * (1.3 - 0.3 * sky)) +
             directLight * (lambert(normal) * sun);
  vec3 glow = lamps * lamps * lamps * (1.25 + 0.12 * normal.y) * (1.0 - 0.8 * min(day.g, 1.0));
  return sqrt((day + glow + darkest) * occlusion);
}

// The power of a cosine, by Schlick's cheap stand-in.
float lobe(float cosine, float exponent) {
  return square(square(cosine / (exponent * 0.25 * (1.0 - cosine) + cosine)));
}

// What the sun or moon gives to a highlight on a surface.
vec3 glintColour(vec3 normal, float sun) {
  return sqrt(directLight) * (min(8.0 * lambert(normal), 1.0) * sun);
}

// Blinn-Phong.
float highlight(vec3 normal, vec3 view, float exponent) {
  return lobe(max(dot(normal, normalize(toLight - view)), 0.0), exponent);
}

// What water or glass mirrors (rgb), and how much of what lies beneath still shows (a).
vec4 mirror(vec3 normal, vec3 view, float sky) {
  float grazing = 1.0 - abs(dot(normal, view));
  float fresnel = (0.03 + 0.62 * square(square(grazing))) * sky * sky;
  vec3 reflected = reflect(view, normal);
  reflected.y = abs(reflected.y) * 0.85 + 0.12;  // Waves tilt what is seen up from the horizon.
  return vec4(skyColour(reflected) * fresnel, 1.0 - fresnel);
}
