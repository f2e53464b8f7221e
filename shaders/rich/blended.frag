#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "rich/block_in.glsl"
#include "noise.glsl"

// The scene before any water or glass was drawn.
uniform sampler2D behind;
uniform sampler2D behindDepths;

// Where a point is on the screen, and its depth in blocks.
vec3 onScreen(vec3 position) {
  vec4 clip = viewProjection * vec4(position, 1.0);
  return vec3(clip.xy / clip.w * 0.5 + 0.5, clip.w);
}

float depthAt(vec2 uv) { return nearPlane / max(1.0 - textureLod(behindDepths, uv, 0.0).r, 1e-7); }

// Follows a reflected ray across the screen until it passes behind something. Returns what that
// is, and how sure the answer is.
vec4 traced(vec3 from, vec3 direction) {
  int steps = waterLevel > 1.0 ? 48 : 20;
  float first = 0.15 + 0.01 * length(from);
  float growth = pow(6000.0 / first, 1.0 / float(steps));
  float near = 0.0;
  vec3 point = vec3(0.0);
  float far = first;
  for (int n = 0; n <= steps; ++n, near = far, far *= growth) {
    point = onScreen(from + direction * far);
    if (point.z <= 0.0 || clamp(point.xy, 0.0, 1.0) != point.xy) return vec4(0.0);
    if (point.z < depthAt(point.xy)) continue;
    float low = near;
    float high = far;
    for (int halving = 0; halving < 6; ++halving) {
      float middle = (low + high) / 2.0;
      vec3 probe = onScreen(from + direction * middle);
      if (probe.z < depthAt(probe.xy)) low = middle; else high = middle, point = probe;
    }
    // Otherwise the ray has only gone behind something that is much nearer the eye.
    if (point.z - depthAt(point.xy) < 1.0 + 0.12 * high) break;
  }
  if (depthAt(point.xy) < onScreen(from).z * 0.8) return vec4(0.0);
  vec2 margin = min(point.xy, 1.0 - point.xy);
  return vec4(min(textureLod(behind, point.xy, 0.0).rgb, 1.2), smoothstep(0.0, 0.015, margin.x) * smoothstep(0.0, 0.1, margin.y));
}

vec3 waterNormal(vec2 world, float range) {
  if (block.face.y <= 0.0) return block.face;
  vec2 choppy = texture(patterns, world / 32.0 + seconds / 300.0).gb +
                texture(patterns, world.yx / 64.0 - seconds / 450.0).gb - 1.0;
  vec2 slope = (swell(world).yz * kSwellHeight * 0.5 + 0.35 * rippleSlope(world)) / (1.0 + square(range / 35.0)) +
               choppy * (0.018 + 0.04 / (1.0 + range / 25.0) + 0.16 * wetness);
  return normalize(vec3(-slope.x, 1.0, -slope.y));
}

// The sky is squeezed into a bright window overhead, and outside it the surface is a mirror.
vec4 waterFromBelow(vec3 normal, vec3 view, vec3 light) {
  float window = smoothstep(0.3, 0.75, abs(dot(normalize(normal * vec3(4.0, 1.0, 4.0)), view)));
  vec3 shimmer = light * (0.25 + 0.8 * caustics(eye + block.position)) * vec3(0.6, 0.95, 1.0);
  return mix(vec4(block.tint * light * 0.9 + 0.3 * shimmer, 0.92), vec4(shimmer, 0.25), window);
}

vec4 water() {
  vec3 world = eye + block.position;
  float range = length(block.position);
  vec3 view = block.position / range;
  vec3 normal = waterNormal(world.xz, range);
  float sky = block.light.a;
  float sun = sunAt(block.position, block.face, sky);
  vec3 light = lightHere(sun);
  float lace = texture(patterns, world.xz / 32.0 + seconds / 600.0).b;
  float streaks = texture(patterns, vec2((world.x + world.z) / 16.0, world.y / 128.0 + seconds / 18.0)).g;
  if (dot(block.face, view) > 0.0) return waterFromBelow(normal, view, light);

  // Refraction, unless it would drag in something that stands in front of the water.
  vec3 here = onScreen(block.position);
  float thickness = (depthAt(here.xy) / here.z - 1.0) * range;
  vec2 bent = here.xy + (normal - block.face).xz * (min(thickness, 3.0) * 0.9 / (3.0 + range));
  if (depthAt(bent) < here.z || waterLevel == 0.0) bent = here.xy;
  thickness = max(depthAt(bent) / here.z - 1.0, 0.0) * range;
  // Refracted light leaves more steeply than the line of sight.
  float path = thickness * (block.face.y > 0.0 ? mix(abs(view.y), 1.0, 0.12) * 1.6 : 0.0) + 0.9;
  vec3 passed = exp(-path * (0.1 + 0.42 * (1.0 - block.tint) * (1.0 - block.tint)));
  vec3 bed = textureLod(behind, bent, 0.0).rgb;
  if (waterLevel > 1.0 && range < 80.0)
    bed *= 1.0 + 0.5 * caustics(world + view * thickness) * sun * lambert(block.face) * fadeOut(20.0, 80.0, range);

  vec3 mirrored = reflect(view, normal);
  mirrored.y = max(abs(mirrored.y), 0.012);
  vec4 land = waterLevel > 0.0 ? traced(block.position, mirrored) : vec4(0.0);
  vec3 reflection = mix(skyAlong(block.position, mirrored) * sky * sky, land.rgb, land.a);
  float gloss = fresnel(normal, view);

  float reach = washReach(washPhase(world.xz));
  float foam = smoothstep(0.0, 0.3, block.shore * (0.6 + 0.5 * reach) + 0.6 * (lace - 1.0)) * step(0.001, block.shore);
  if (block.face.y == 0.0) foam = smoothstep(0.35, 0.8, streaks);
  foam *= 0.85;

  vec3 own = mix(deepWater(block.tint, light) * (1.0 - passed), reflection, gloss) + glitter(normal, view, range, sun);
  passed *= (1.0 - gloss) * (1.0 - foam);
  vec4 veil = haze(block.position, min(sky * 4.0, 1.0));
  own = mix(own, light * 0.95, foam) * veil.a + veil.rgb * (1.0 - passed);
  // Blending lets through what is straight behind, glass included, and this swaps the land in it
  // for what is refracted.
  float through = passed.g;
  return vec4(own + bed * passed - textureLod(behind, here.xy, 0.0).rgb * through, 1.0 - through);
}

vec4 glass(vec4 surface) {
  float sun = sunAt(block.position, block.face, block.light.a);
  vec3 view = normalize(block.position);
  vec4 mirrored = mirror(faceforward(block.face, view, block.face), view, block.light.a);
  vec3 own = surface.rgb * lightHere(sun) * (surface.a * mirrored.a) + mirrored.rgb +
             shineHere(sun, block.finish.x, block.finish.y);
  float opacity = 1.0 - (1.0 - surface.a) * mirrored.a;
  vec4 veil = haze(block.position, min(block.light.a * 4.0, 1.0));
  return vec4(own * veil.a + veil.rgb * opacity, opacity);
}

void main() {
  vec4 surface = blockTexel(block.uv);
  colour = block.finish.w > 0.0 ? water() : glass(surface);
}
