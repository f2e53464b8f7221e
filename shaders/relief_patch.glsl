// Reads the pictures of mesh/relief_mesh.h.
uniform sampler2D colours;
uniform sampler2D shapes;
uniform vec2 waterFinish;  // Exponent and shine.

struct Patch {
  vec3 colour;
  float water;
  vec3 normal;
  float occlusion;
  float glow;
};

Patch patchAt(vec2 uv) {
  vec4 surface = texture(colours, uv);
  vec4 shape = texture(shapes, uv);
  vec2 tilt = (shape.xy - 128.0 / 255.0) * 2.0;
  vec3 normal = vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.0)), tilt.y);
  return Patch(surface.rgb, surface.a, normal, shape.z, shape.w);
}
