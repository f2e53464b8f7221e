// Centroids, or multisampling would carry values past the edge of a thin face.
VARYING Block {
  centroid vec3 position;
  vec2 uv;
  centroid vec3 normal;  // For shading.
  centroid vec3 tint;
  centroid vec4 light;  // Lamps, then sky.
  centroid float occlusion;
  centroid float shore;
  flat vec3 face;
  flat float layer;
  flat vec4 finish;  // Shine, exponent, glow, and whether it is water.
} block;
