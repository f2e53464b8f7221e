#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"
#include "lighting.glsl"

// See mesh/relief_mesh.h.
uniform sampler2D colours;
uniform sampler2D shapes;
uniform vec2 waterFinish;  // Exponent and shine.

in vec4 place;
in vec4 veil;
in vec4 mirrored;
out vec4 colour;

void main() {
  vec4 surface = texture(colours, place.xy);
  vec4 shape = texture(shapes, place.xy);
  vec2 tilt = (shape.xy - 128.0 / 255.0) * 2.0;
  vec3 normal = vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.0)), tilt.y);
  vec3 lit = surface.rgb * max(surfaceLight(normal, 1.0, vec3(0.0), shape.z), shape.w);

  float glint = lobe(inversesqrt(1.0 + dot(place.zw, place.zw)), waterFinish.x) * waterFinish.y;
  vec3 wet = lit * mirrored.a + mirrored.rgb + glintColour(vec3(0.0, 1.0, 0.0), 1.0) * glint;
  colour = vec4(mix(lit, wet, surface.a) * veil.a + veil.rgb, 1.0);
}
