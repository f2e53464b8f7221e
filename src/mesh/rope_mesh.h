#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "voxel/rope_plan.h"

namespace farfell {

/// A point that a rope passes through, and the light there: red, green, blue and sky, from 0 to 1.
struct RopeKnot {
  glm::vec3 position{0};
  glm::vec4 light{0, 0, 0, 1};
};

/// shaders/rope_vertex.glsl reads these.
struct RopeVertex {
  glm::vec3 centre;  ///< Of its cross-section.
  glm::vec3 spoke;   ///< From there to the vertex.
  glm::vec3 normal;
  glm::vec2 uv;
  glm::vec4 light;
};

struct RopeMesh {
  std::vector<RopeVertex> vertices;
  std::vector<std::uint32_t> triangles;  ///< Anticlockwise from outside.
  std::vector<std::uint32_t> sections;   ///< The lines around each cross-section.
};

/// The corners of a cross-section, anticlockwise, in blocks from its middle.
std::vector<glm::vec2> profileOf(const RopeStyle& style);

/// A Catmull-Rom spline through two knots or more, with that many steps from each to the next.
std::vector<RopeKnot> splineThrough(std::span<const RopeKnot> knots, int steps);

/// A closed surface with a cross-section at each knot. Each is turned from the one before by the
/// least rotation, so the surface never twists, and the first from one that faces along `heading`,
/// so a rope that moves does not spin. The texture goes around a whole number of times, and is
/// spread along it as if the knots were `spacing` apart.
RopeMesh sweep(std::span<const RopeKnot> knots, const RopeStyle& style, const glm::vec3& heading,
               float spacing);

}  // namespace farfell
