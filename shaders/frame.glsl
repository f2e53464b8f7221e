// What is the same for a whole frame; render/frame_uniforms.h is its twin.
// Positions are relative to the eye. Light is linear, and every other colour is as displayed.
layout(std140) uniform Frame {
  mat4 viewProjection;
  vec3 rayForward;  float nearPlane;
  vec3 rayRight;    float viewDistance;
  vec3 rayUp;       float plantDistance;
  vec3 eye;         float seconds;  // X, Z and time wrap around, to stay precise.
  vec3 toSun;       float starlight;
  vec3 toLight;     float hazeDensity;  // The sun by day and the moon by night.
  vec3 directLight; float submerged;
  vec3 skyLight;    float screenHeight;  // Pixels.
  vec3 zenith;      float aspect;
  vec3 horizon;        float gloom;
  vec3 horizonSunward; float wetness;
  vec3 sunGlow;        float moonPhase;
  vec3 pole;           float waveDistance;  // Waves have died down by here.
  vec3 cloudLight;     float cloudCover;
  vec2 cloudDrift;  // Where the eye is in the clouds' pattern, which repeats.
  vec2 cloudHeights;
  // Levels from 0 for off to 2 for full.
  float shadowLevel, cloudLevel, waterLevel, swayLevel;
  float detailLevel, bloomLevel;
  vec2 wideEye;  // X and Z again, wrapping less often.
};

const float kTau = 6.2831853;

float square(float x) { return x * x; }
float fadeOut(float from, float to, float x) { return 1.0 - smoothstep(from, to, x); }

// Near enough a sine with a period of one, for far less.
vec2 swing(vec2 phase) {
  vec2 ramp = fract(phase) * 2.0 - 1.0;
  return -4.0 * ramp * (1.0 - abs(ramp));
}

// The ray through a point of the screen, scaled so that it advances one block in depth.
vec3 rayThrough(vec2 clip) { return rayForward + clip.x * rayRight + clip.y * rayUp; }
