// Three numbers from 0 to 1 for each point of the integer lattice.
vec3 random(ivec3 cell) {
  uint bits = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca77u ^ uint(cell.z) * 0xc2b2ae3du;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
  bits = (bits ^ bits >> 13) * 0x297a2d39u;
  return vec3(ivec3(uvec3(bits) >> uvec3(2, 12, 22) & 1023u)) / 1023.0;
}

struct Cell {
  float nearest;  // The distance to the nearest point,
  float second;   // and to the one after.
  vec2 centre;    // The nearest point.
};

// Worley noise whose points drift, each at its own pace. It repeats every `period` cells, which
// must be a power of two.
Cell worley(vec2 place, float time, int period) {
  vec2 home = floor(place);
  Cell found = Cell(8.0, 8.0, place);
  for (int n = 0; n < 9; ++n) {
    vec2 corner = home + vec2(n % 3 - 1, n / 3 - 1);
    vec3 chance = random(ivec3(ivec2(corner) & period - 1, 0));
    vec2 swing = abs(fract(chance.xy + time * (0.6 + 0.4 * chance.z)) * 2.0 - 1.0);
    vec2 point = corner + 0.1 + 0.8 * swing * swing * (3.0 - 2.0 * swing);
    float apart = dot(point - place, point - place);
    found.second = min(found.second, max(apart, found.nearest));
    if (apart < found.nearest) found.centre = point;
    found.nearest = min(found.nearest, apart);
  }
  return Cell(sqrt(found.nearest), sqrt(found.second), found.centre);
}

// Worley noise in space, around points that keep `radius` clear of their cells' walls so that one
// cell is enough. Gives the nearness of the point from 0 to 1, and two random numbers.
vec3 spots(vec3 place, float radius) {
  ivec3 cell = ivec3(floor(place));
  vec3 point = mix(vec3(radius), vec3(1.0 - radius), random(cell));
  return vec3(max(1.0 - distance(fract(place), point) / radius, 0.0), random(cell + 517).xy);
}

// Waves focus the sun into a net of bright lines: the borders of Worley cells, cast on the world.
float caustics(vec3 world) {
  vec2 place = (world.xz + world.y * vec2(0.45, 0.3)) * 0.5;
  Cell cell = worley(place + 0.12 * sin(place.yx * kTau * 0.5), seconds * 0.12, 512);
  return square(fadeOut(0.0, 0.3, cell.second - cell.nearest)) * (0.4 + cell.nearest);
}
