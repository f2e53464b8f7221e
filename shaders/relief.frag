#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "atmosphere.glsl"
#include "lighting.glsl"

// See mesh/relief_mesh.h.
uniform sampler2D colours;
uniform sampler2D shapes;
uniform vec2 waterFinish;  // Exponent and shine.

in vec3 position;
in vec2 uv;
out vec4 colour;

void main() {
  vec4 surface = texture(colours, uv);
  vec4 shape = texture(shapes, uv);
  vec2 tilt = (shape.xy - 128.0 / 255.0) * 2.0;
  vec3 normal = vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.0)), tilt.y);

  // A slope of blocks is all steps, and the corners of steps are occluded.
  float occlusion = shape.z * (1.0 - 0.25 * min(length(tilt) * 2.0, 1.0));
  vec3 light = surfaceLight(normal, lambert(normal), 1.0, vec3(0.0), occlusion);
  vec3 lit = surface.rgb * max(light, shape.w);

  vec4 mirrored =
      mirror(vec3(0.0, 1.0, 0.0), normalize(position), waterFinish.x, waterFinish.y, 1.0);
  lit = mix(lit, lit * mirrored.a + mirrored.rgb, surface.a);
  vec4 veil = haze(position, 1.0);
  colour = vec4(lit * veil.a + veil.rgb, 1.0);
}
