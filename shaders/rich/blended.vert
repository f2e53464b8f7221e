#version 410 core
#extension GL_GOOGLE_include_directive : require
#include "rich/block_out.glsl"
#include "waves.glsl"

void main() {
  Corner corner = unpackCorner();
  bool water = materialOf(corner.layer).water;
  // Only the surface of water is off the grid. Every quad that shares a corner there moves it by
  // the same function of its place, so no gap can open. Thin water has less room to move.
  float depth = float(int(bits.y & 15u)) / 14.0;
  if (water)
    corner.position.y += kSwellHeight * depth * depth * swell(eye.xz + corner.position.xz).x *
                         fadeOut(0.5 * waveDistance, waveDistance + 1e-3, length(corner.position.xz));
  corner.position -= corner.normal * (water && corner.normal.y > 0.0 ? 0.0 : 0.002);
  passOn(corner, water ? 1.0 : occlusionOf(corner));
  gl_Position = viewProjection * vec4(corner.position, 1.0);
}
