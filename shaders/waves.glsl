// Crossing sines. Their periods divide the distance and the time at which `eye` and `seconds` wrap.

// The height of the swell from -1 to 1, then its slope.
vec3 swell(vec2 place) {
  const vec3 kEast = vec3(89.0, -47.0, 131.0) * kTau / 1024.0;
  const vec3 kSouth = vec3(34.0, 101.0, -113.0) * kTau / 1024.0;
  const vec3 kShares = vec3(0.45, 0.35, 0.2);
  vec3 phase = kEast * place.x + kSouth * place.y + fract(vec3(0.2, 0.25, 0.35) * seconds) * kTau;
  vec3 rise = kShares * cos(phase);
  return vec3(dot(kShares, sin(phase)), dot(rise, kEast), dot(rise, kSouth));
}

// Blocks from the mean level to a crest, so that the highest stays under the brim of its block.
const float kSwellHeight = 0.12;

vec2 rippleSlope(vec2 place) {
  const vec4 kEast = vec4(197.0, -83.0, 331.0, -461.0) / 1024.0;
  const vec4 kSouth = vec4(61.0, 251.0, -283.0, -157.0) / 1024.0;
  vec4 phase = kEast * place.x + kSouth * place.y + vec4(0.25, 0.3, 0.35, 0.4) * seconds;
  vec4 wave = vec4(swing(phase.xy), swing(phase.zw));
  return vec2(dot(wave, kEast), dot(wave, kSouth)) * 0.11;
}

// How far the present wave has gone in its run up the shore and back, from 0 to 1.
float washPhase(vec2 place) {
  return fract(seconds * 0.2 + 0.25 * (swing(place / 32.0).x + swing(place.yx / 64.0).x));
}

// How far up the shore that is, from 0 to 1: a quick rush and a slow retreat.
float washReach(float phase) { return smoothstep(0.0, 0.25, phase) * fadeOut(0.25, 1.0, phase); }
