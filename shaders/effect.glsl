// What every screen effect starts from. Each defines effect(), from a point of the screen to its
// colour. Sizes are in lines of a 720-line screen, so an effect looks the same at any resolution.
#include "frame.glsl"
#include "noise.glsl"

uniform sampler2D scene;
uniform sampler2D depths;

in vec2 clip;
out vec4 colour;

vec3 effect(vec2 uv);

vec3 sceneAt(vec2 uv) { return textureLod(scene, uv, 0.0).rgb; }

// One over the depth in blocks. This is linear across the screen on any flat surface.
float nearnessAt(vec2 uv) { return (1.0 - textureLod(depths, uv, 0.0).r) / nearPlane; }

vec3 positionAt(vec2 uv) { return rayThrough(uv * 2.0 - 1.0) / max(nearnessAt(uv), 1e-4); }

// From the middle of the screen, in screen heights.
vec2 centred(vec2 uv) { return (uv - 0.5) * vec2(aspect, 1.0); }
vec2 uncentred(vec2 place) { return place / vec2(aspect, 1.0) + 0.5; }

vec2 lines(vec2 count) { return count / (720.0 * vec2(aspect, 1.0)); }

float luminance(vec3 rgb) { return dot(rgb, vec3(0.299, 0.587, 0.114)); }

float vignette(vec2 uv, float strength) {
  return max(1.0 - strength * square(dot(uv - 0.5, uv - 0.5) * 2.0), 0.0);
}

// From -0.5 to 0.5, new for each frame of film.
float grain(vec2 uv, float size, int frame) {
  return random(ivec3(uv / lines(vec2(size)), frame)).x - 0.5;
}

// From 0 to 1: where the depth breaks or bends.
float inkAt(vec2 uv) {
  vec2 reach = vec2(1.0 / aspect, 1.0) * max(round(screenHeight / 720.0), 1.0) / screenHeight;
  float here = nearnessAt(uv);
  float bend = abs(nearnessAt(uv + vec2(reach.x, 0.0)) + nearnessAt(uv - vec2(reach.x, 0.0)) -
                   2.0 * here) +
               abs(nearnessAt(uv + vec2(0.0, reach.y)) + nearnessAt(uv - vec2(0.0, reach.y)) -
                   2.0 * here);
  // From afar only outlines are inked, or every step of a hillside would be.
  float least = here * 0.0015 + 0.0002;
  return smoothstep(least, 2.0 * least, bend);
}

void main() { colour = vec4(effect(clip * 0.5 + 0.5), 1.0); }
