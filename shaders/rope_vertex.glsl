// Makes a block's Corner of a vertex of mesh/rope_mesh.h, so that ropes are lit as blocks are.
layout(location = 1) in vec3 centre;
layout(location = 2) in vec3 spoke;
layout(location = 3) in vec3 ropeNormal;
layout(location = 4) in vec2 ropeUv;
layout(location = 5) in vec4 ropeLight;

uniform vec4 coat;  // The tint, and the texture's layer.

Corner ropeCorner() {
  vec3 middle = origin.xyz + centre;
  // A far rope is kept about a pixel wide, or it would break up into dots.
  float leastRadius = length(middle) * length(rayUp) * 1.1 / screenHeight;
  float swell = clamp(leastRadius / max(length(spoke), 0.01), 1.0, 6.0);

  Corner corner;
  corner.position = middle + spoke * swell;
  corner.normal = ropeNormal;
  corner.outward = corner.slope = vec3(0.0);
  corner.uv = ropeUv;
  corner.layer = coat.a;
  corner.tint = coat.rgb;
  corner.shore = corner.riser = corner.tread = corner.occluders = 0.0;
  corner.sky = ropeLight.a;
  corner.lamps = ropeLight.rgb;
  return corner;
}
