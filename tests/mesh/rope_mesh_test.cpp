#include "mesh/rope_mesh.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include <glm/geometric.hpp>

namespace farfell {
namespace {

RC_GTEST_PROP(RopeMesh, AStraightRopeIsAClosedPrismThatFacesOutward, (bool star)) {
  const RopeStyle style{star ? RopeStyle::Profile::Star : RopeStyle::Profile::Polygon,
                        *rc::gen::inRange(RopeStyle::kFewestSides, RopeStyle::kMostSides + 1), 0.5};
  const glm::vec3 way = normalOf(*rc::gen::elementOf(kFaces));
  const std::vector<RopeKnot> knots{{way}, {way * 2.F}, {way * 3.F}};
  const RopeMesh mesh = sweep(splineThrough(knots, 3), style, {0, -1, 0}, 1);

  float volume = 0;
  for (std::size_t n = 0; n < mesh.triangles.size(); n += 3) {
    const auto corner = [&](std::size_t k) {
      const RopeVertex& vertex = mesh.vertices[mesh.triangles[n + k]];
      return vertex.centre + vertex.spoke;
    };
    const glm::vec3 facing = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    RC_ASSERT(glm::dot(glm::normalize(facing), mesh.vertices[mesh.triangles[n]].normal) > 0.999F);
    volume += glm::dot(corner(0), facing) / 6;
  }
  const std::vector<glm::vec2> profile = profileOf(style);
  const float area = profile[0].x * profile[1].y / 2 * static_cast<float>(profile.size());
  RC_ASSERT(std::abs(volume - 2 * area) < 1e-4F);
}

TEST(RopeMesh, NeverTwistsAlongAHelix) {
  // A Frenet frame would turn about this curve by 0.05 radians from ring to ring.
  std::vector<RopeKnot> knots(200);
  for (float angle = 0; RopeKnot & knot : knots) {
    knot.position = {std::cos(angle), angle * 0.6F, std::sin(angle)};
    angle += 0.1F;
  }
  const RopeStyle style;
  const RopeMesh mesh = sweep(knots, style, {0, -1, 0}, 1);
  for (std::size_t ring = 1; ring + 2 < knots.size(); ++ring) {
    const RopeVertex& one = mesh.vertices[ring * 2 * style.sides];
    const RopeVertex& next = mesh.vertices[(ring + 1) * 2 * style.sides];
    const glm::vec3 turn = glm::cross(glm::normalize(one.spoke), glm::normalize(next.spoke));
    EXPECT_NEAR(glm::dot(turn, glm::normalize(next.centre - one.centre)), 0, 1e-3);
    EXPECT_NEAR(glm::length(next.spoke), style.thickness / 2, 1e-5);
  }
}

TEST(RopeMesh, KeepsItsThicknessWhereKnotsCoincideOrDoubleBack) {
  const std::vector<RopeKnot> knots{
      {{0, 0, 0}}, {{0, 0, 0}}, {{0, 1, 0}}, {{0, 0, 0}}, {{0, 0, 0}}};
  const RopeMesh mesh = sweep(splineThrough(knots, 3), {}, {0, -1, 0}, 1);
  for (const std::uint32_t index : mesh.sections)
    EXPECT_NEAR(glm::length(mesh.vertices[index].spoke), RopeStyle{}.thickness / 2, 1e-5);
}

}  // namespace
}  // namespace farfell
