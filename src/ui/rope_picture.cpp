#include "ui/rope_picture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "mesh/rope_mesh.h"

namespace farfell {
namespace {

constexpr int kSupersampling = 2;
constexpr int kRingsPerKnot = 8;
/// In heights of the picture from its middle, with X as a share of its width.
constexpr std::array<glm::vec3, 5> kCourse{{{0.44F, 0.12F, 0},
                                            {0.28F, -0.05F, 0},
                                            {0.12F, -0.11F, 0},
                                            {-0.04F, -0.05F, 0},
                                            {-0.2F, 0.12F, 0}}};
constexpr float kOffcutPlace = -0.39F;

/// The length of rope and, to its left, an offcut that points at the eye.
RopeMesh meshFor(const RopeStyle& style, glm::vec2 blocks) {
  std::vector<RopeKnot> knots;
  knots.reserve(kCourse.size());
  for (const glm::vec3& point : kCourse) knots.push_back({point * glm::vec3{blocks, 1}});
  const float spacing = glm::distance(knots[0].position, knots[1].position) / kRingsPerKnot;
  RopeMesh mesh = sweep(splineThrough(knots, kRingsPerKnot), style, {-1, 0, 0}, spacing);

  const glm::vec3 face{kOffcutPlace * blocks.x, 0, 0};
  const glm::vec3 depth = glm::vec3{0.12F, 0.06F, -1} * blocks.y;
  const RopeMesh offcut =
      sweep(std::array{RopeKnot{face + depth}, RopeKnot{face}}, style, {0, 0, 1}, blocks.y);
  for (const std::uint32_t index : offcut.triangles)
    mesh.triangles.push_back(index + static_cast<std::uint32_t>(mesh.vertices.size()));
  mesh.vertices.insert(mesh.vertices.end(), offcut.vertices.begin(), offcut.vertices.end());
  return mesh;
}

}  // namespace

QImage ropePicture(const BlockImages& images, const RopeStyle& style, QSize size) {
  // A thick rope is seen from further off, but still looks thicker.
  const float blocksHigh = 0.2F + 1.2F * static_cast<float>(style.thickness);
  const float aspect = static_cast<float>(size.width()) / static_cast<float>(size.height());
  const RopeMesh mesh = meshFor(style, {blocksHigh * aspect, blocksHigh});

  QImage image{size * kSupersampling, QImage::Format_ARGB32_Premultiplied};
  image.fill(Qt::transparent);
  const glm::vec2 pixels{image.width(), image.height()};
  std::vector<float> depths(static_cast<std::size_t>(image.width()) * image.height(),
                            std::numeric_limits<float>::lowest());
  const Picture& texture = images.frames(filledLayerOf(style.texture, Face::North)).front();
  const glm::vec3 tint = Tints{}.of(style.texture);

  for (std::size_t first = 0; first < mesh.triangles.size(); first += 3) {
    glm::mat3 onScreen;  // A column for each corner: X, Y and one.
    glm::mat3 values;    // U, V and depth.
    glm::mat3 normals;
    for (int n = 0; n < 3; ++n) {
      const RopeVertex& vertex = mesh.vertices[mesh.triangles[first + n]];
      const glm::vec3 place = (vertex.centre + vertex.spoke) * (pixels.y / blocksHigh);
      onScreen[n] = {pixels.x / 2 + place.x, pixels.y / 2 - place.y, 1};
      values[n] = {vertex.uv, place.z};
      normals[n] = vertex.normal;
    }
    if (glm::determinant(onScreen) > -1e-3F) continue;  // It faces away.
    const glm::mat3 toWeights = glm::inverse(onScreen);
    const glm::ivec2 low =
        glm::max(glm::vec2{glm::min(onScreen[0], glm::min(onScreen[1], onScreen[2]))}, 0.F);
    const glm::ivec2 high = glm::min(
        glm::vec2{glm::max(onScreen[0], glm::max(onScreen[1], onScreen[2]))}, pixels - 1.F);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const glm::vec3 weights = toWeights * glm::vec3{x, y, 1};
        const glm::vec3 value = values * weights;
        float& depth = depths[y * image.width() + x];
        if (std::min({weights.x, weights.y, weights.z}) < -1e-3F || value.z < depth) continue;
        depth = value.z;
        const glm::ivec2 texel =
            glm::ivec2{glm::fract(glm::vec2{value}) * static_cast<float>(texture.side)} %
            texture.side;
        const float light =
            0.7F + 0.3F * glm::dot(normals * weights, glm::vec3{-0.3F, 0.75F, 0.58F});
        const glm::vec4 colour =
            shownColour(style.texture, texture.pixels[texel.y * texture.side + texel.x], tint) *
            light;
        image.setPixelColor(x, y, QColor::fromRgbF(colour.r, colour.g, colour.b));
      }
    }
  }
  return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace farfell
