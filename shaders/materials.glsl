// A column for each texture layer; render/block_textures.cpp fills it.
uniform sampler2D materials;

struct Material {
  float shine;
  float exponent;
  float glow;  // 1 if it glows, and 2 if it is molten.
  bool water;
  float layer;  // The one to show at this moment of its animation.
};

Material materialOf(float layer) {
  vec4 surface = texelFetch(materials, ivec2(layer, 0), 0);
  vec3 frames = texelFetch(materials, ivec2(layer, 1), 0).xyz;  // The first, how many, and how many a second.
  return Material(surface.x, surface.y, surface.z, surface.w > 0.0,
                  frames.x + floor(mod(seconds * frames.z, frames.y)));
}
