#include "mesh/rope_mesh.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

namespace farfell {
namespace {

constexpr float kStarDepth = 0.5F;  ///< Of the inner corners, as a share of the polygon's apothem.

/// Of a cross-section.
struct Axes {
  glm::vec3 tangent;
  glm::vec3 normal;

  static Axes facing(const glm::vec3& tangent) {
    const glm::vec3 other = std::abs(tangent.y) < 0.9F ? glm::vec3{0, 1, 0} : glm::vec3{1, 0, 0};
    return {tangent, glm::normalize(other - tangent * glm::dot(other, tangent))};
  }
  /// By the least rotation. When it turns right round, that is about the normal.
  Axes turnedTo(const glm::vec3& next) const {
    const float agreement = 1 + glm::dot(tangent, next);
    const glm::vec3 turned = agreement < 1e-3F
                                 ? normal
                                 : normal - (tangent + next) * (glm::dot(normal, next) / agreement);
    return {next, glm::normalize(turned - next * glm::dot(turned, next))};
  }
  glm::vec3 place(const glm::vec2& point) const {
    return normal * point.x + glm::cross(tangent, normal) * point.y;
  }
};

glm::vec3 directionOr(const glm::vec3& vector, const glm::vec3& otherwise) {
  return glm::dot(vector, vector) > 1e-8F ? glm::normalize(vector) : otherwise;
}

void addCap(RopeMesh& mesh, std::span<const glm::vec2> profile, const RopeKnot& knot,
            const Axes& axes, float facing, float repeatsPerBlock) {
  const auto middle = static_cast<std::uint32_t>(mesh.vertices.size());
  const auto corners = static_cast<std::uint32_t>(profile.size());
  const auto add = [&](const glm::vec2& point) {
    mesh.vertices.push_back({knot.position, axes.place(point), axes.tangent * facing,
                             point * repeatsPerBlock + 0.5F, knot.light});
  };
  add({0, 0});
  for (std::uint32_t n = 0; n < corners; ++n) {
    add(profile[n]);
    const std::uint32_t next = (n + (facing > 0 ? 1 : corners - 1)) % corners;
    mesh.triangles.insert(mesh.triangles.end(), {middle, middle + 1 + n, middle + 1 + next});
  }
}

}  // namespace

std::vector<glm::vec2> profileOf(const RopeStyle& style) {
  const bool star = style.profile == RopeStyle::Profile::Star;
  const int corners = star ? 2 * style.sides : style.sides;
  const float turn = 2 * std::numbers::pi_v<float> / static_cast<float>(corners);
  std::vector<glm::vec2> profile(corners);
  for (int n = 0; n < corners; ++n) {
    const float angle = turn * static_cast<float>(n);
    const float reach = star && n % 2 == 1 ? kStarDepth * std::cos(turn) : 1;
    profile[n] = glm::vec2{std::cos(angle), std::sin(angle)} *
                 (reach * static_cast<float>(style.thickness) / 2);
  }
  return profile;
}

std::vector<RopeKnot> splineThrough(std::span<const RopeKnot> knots, int steps) {
  const auto slopeAt = [&](std::size_t n) {
    const std::size_t before = std::max<std::size_t>(n, 1) - 1;
    const std::size_t after = std::min(n + 1, knots.size() - 1);
    return (knots[after].position - knots[before].position) / static_cast<float>(after - before);
  };
  std::vector<RopeKnot> spline;
  for (std::size_t n = 0; n + 1 < knots.size(); ++n) {
    const glm::vec3 chord = knots[n + 1].position - knots[n].position;
    const glm::vec3 leaving = slopeAt(n) - chord;
    const glm::vec3 arriving = chord - slopeAt(n + 1);
    for (int step = 0; step < steps; ++step) {
      const float t = static_cast<float>(step) / static_cast<float>(steps);
      spline.push_back(
          {knots[n].position + chord * t + glm::mix(leaving, arriving, t) * (t * (1 - t)),
           glm::mix(knots[n].light, knots[n + 1].light, t)});
    }
  }
  spline.push_back(knots.back());
  return spline;
}

RopeMesh sweep(std::span<const RopeKnot> knots, const RopeStyle& style, const glm::vec3& heading,
               float spacing) {
  const std::vector<glm::vec2> profile = profileOf(style);
  const auto corners = static_cast<std::uint32_t>(profile.size());
  const float girth = glm::distance(profile[0], profile[1]) * static_cast<float>(corners);
  const float repeats = std::max(std::round(girth), 1.F);

  RopeMesh mesh;
  mesh.vertices.reserve((knots.size() + 2) * 2 * corners);
  mesh.triangles.reserve(knots.size() * 6 * corners);
  mesh.sections.reserve(knots.size() * 2 * corners);
  Axes axes = Axes::facing(heading);
  Axes first = axes;
  glm::vec3 behind{0};
  for (std::size_t ring = 0; ring < knots.size(); ++ring) {
    const RopeKnot& knot = knots[ring];
    const glm::vec3 ahead =
        directionOr(knots[std::min(ring + 1, knots.size() - 1)].position - knot.position, {});
    axes = axes.turnedTo(directionOr(behind + ahead, axes.tangent));
    behind = ahead;
    if (ring == 0) first = axes;

    // Each side has vertices of its own, so that its edges are crisp.
    const float v = static_cast<float>(ring) * spacing * repeats / girth;
    for (std::uint32_t side = 0; side < corners; ++side) {
      const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
      const glm::vec3 edge =
          axes.place(glm::normalize(profile[(side + 1) % corners] - profile[side]));
      for (const std::uint32_t corner : {side, side + 1})
        mesh.vertices.push_back(
            {knot.position,
             axes.place(profile[corner % corners]),
             glm::cross(edge, axes.tangent),
             {repeats * static_cast<float>(corner) / static_cast<float>(corners), v},
             knot.light});
      mesh.sections.insert(mesh.sections.end(), {here, here + 1});
      if (const std::uint32_t back = here - 2 * corners; ring > 0)
        mesh.triangles.insert(mesh.triangles.end(),
                              {back, back + 1, here + 1, back, here + 1, here});
    }
  }
  addCap(mesh, profile, knots.front(), first, -1, repeats / girth);
  addCap(mesh, profile, knots.back(), axes, 1, repeats / girth);
  return mesh;
}

}  // namespace farfell
