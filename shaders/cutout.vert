#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "block_vertex.glsl"

out vec3 texel;
out vec3 tinted;
out vec3 air;

void main() {
  Corner corner = unpackCorner();
  float occlusion = occlusionOf(corner);
  if (corner.normal == vec3(0.0)) {
    // A plant is lit like the ground that it stands on, and sinks into it with distance.
    float tip = 1.0 - corner.uv.y;
    corner.position.y -=
        tip * smoothstep(0.6 * plantDistance, plantDistance, length(corner.position));
    corner.normal.y = 1.0;
    occlusion = mix(0.7, 1.1, tip);
  }
  vec4 veil = hazeAt(corner);
  texel = vec3(corner.uv, corner.layer);
  tinted = lightOn(corner, occlusion) * veil.a * corner.tint;
  air = veil.rgb;
  gl_Position = viewProjection * vec4(corner.position, 1.0);
}
