#pragma once

#include <array>
#include <cstdint>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "core/colour.h"
#include "core/coordinates.h"
#include "voxel/shape.h"
#include "voxel/texture_table.h"

namespace farfell {

/// The light at one corner of a face: sums over the up to four open blocks that touch it.
/// From bit 0: sky, red, green, blue (6 bits each), blocks summed less one (2), occlusion (2).
/// Water is never occluded, and keeps its depth step there. The last bit is set where land and the
/// surface of water meet.
enum class Shade : std::uint32_t {};

inline constexpr int kLightSumBits = 6;
inline constexpr int kSamplesShift = 4 * kLightSumBits;
inline constexpr int kOcclusionShift = kSamplesShift + 2;
inline constexpr int kShoreShift = kOcclusionShift + 2;

constexpr std::uint32_t bitsOf(Shade shade) { return static_cast<std::uint32_t>(shade); }
constexpr Shade shadeOf(std::uint32_t lightSums, std::uint32_t samples, std::uint32_t occlusion) {
  return Shade{lightSums | (samples - 1) << kSamplesShift | occlusion << kOcclusionShift};
}
constexpr Shade withOcclusion(Shade shade, std::uint32_t occlusion) {
  const auto light = bitsOf(shade) & ((1U << kOcclusionShift) - 1);
  return Shade{light | occlusion << kOcclusionShift};
}

constexpr Shade withShore(Shade shade, bool shore) {
  return Shade{bitsOf(shade) | (shore ? 1U << kShoreShift : 0)};
}

/// By corner.
using Shades = std::array<Shade, 4>;

/// By Channel.
inline glm::uvec4 lightSumsOf(Shade shade) {
  return glm::uvec4{bitsOf(shade)} >> glm::uvec4{0, 1, 2, 3} * unsigned{kLightSumBits} &
         ((1U << kLightSumBits) - 1);
}
constexpr std::uint32_t samplesOf(Shade shade) { return (bitsOf(shade) >> kSamplesShift & 3) + 1; }
constexpr std::uint32_t occlusionOf(Shade shade) { return bitsOf(shade) >> kOcclusionShift & 3; }

/// Water that is at least this deep is drawn one step more opaque; past the last, wholly so.
inline constexpr std::array kDepthSteps{2, 5, 11};
/// How far the surface of water lies below the top of its block, in sixteenths.
inline constexpr int kWaterDip = 2;

/// A tint or paint: from bit 0, red, green and blue in 5, 6 and 5 bits.
enum class VertexColour : std::uint16_t {};
constexpr VertexColour narrowed(Rgb colour) {
  return static_cast<VertexColour>(colour.r >> 3 | colour.g >> 2 << 5 | colour.b >> 3 << 11);
}
inline constexpr VertexColour kWhite = narrowed({});

/// shaders/block_vertex.glsl unpacks this.
struct Vertex {
  static constexpr int kZShift = 10, kFacingShift = 20, kLayerShift = 23;
  static constexpr int kColourShift = 14, kTurnsShift = 30;
  static constexpr int kCornerShift = 29, kRiserShift = 31;

  std::uint32_t place;   ///< X (10 bits), Z (10), facing (3), texture layer (9).
  std::uint32_t colour;  ///< Y (14), VertexColour (16), quarter turns of the texture (2).
  std::uint32_t light;   ///< Shade (29), corner (2), riser.

  bool operator==(const Vertex&) const = default;
};

/// Anticlockwise from outside, and split between the first vertex and the third.
using Quad = std::array<Vertex, 4>;
static_assert(sizeof(Quad) == 48);

/// The two axes that span a face. Corner n lies at the far end of `u` if n & 1, and of `v` if n
/// & 2.
struct FaceAxes {
  int u;
  int v;
};
constexpr FaceAxes axesOf(Face face) {
  return {axisOf(face) == 0 ? 2 : 0, axisOf(face) == 1 ? 2 : 1};
}

/// The corners in anticlockwise order, as seen from outside.
constexpr std::array<int, 4> cornersRound(Face face) {
  const bool mirrored = face == Face::East || face == Face::Up || face == Face::North;
  return {0, mirrored ? 2 : 1, 3, mirrored ? 1 : 2};
}

/// A step of so much along `u` and `v`.
inline glm::ivec3 alongFace(Face face, const glm::ivec2& steps) {
  glm::ivec3 step{0};
  step[axesOf(face).u] = steps.x;
  step[axesOf(face).v] = steps.y;
  return step;
}

/// A quad before it is packed. Arrays are by corner.
struct QuadSketch {
  /// The facing of a plant, which is lit from all sides.
  static constexpr int kCrossed = 6;

  std::array<glm::ivec3, 4> corners{};  ///< In sixteenths.
  Shades shades{};
  std::array<VertexColour, 4> tints{kWhite, kWhite, kWhite, kWhite};
  TextureLayer layer{};
  int facing = kCrossed;  ///< Or the index of a Face.
  int turns = 0;
  /// A step in a gentle slope. From afar it is lit as the slope is, or hills would be striped.
  bool riser = false;

  /// Puts the corners on one side of a box, which is given in sixteenths.
  void placeOn(Face face, const glm::ivec3& low, const glm::ivec3& high) {
    const auto [u, v] = axesOf(face);
    facing = indexOf(face);
    corners.fill(low);
    for (int n = 0; n < 4; ++n) {
      if (isPositive(face)) corners[n][axisOf(face)] = high[axisOf(face)];
      if ((n & 1) != 0) corners[n][u] = high[u];
      if ((n & 2) != 0) corners[n][v] = high[v];
    }
  }

  Quad pack() const {
    // Splitting between the two least occluded corners keeps a dark corner from streaking.
    const auto occlusion = [&](int n) { return occlusionOf(shades[n]); };
    const int first = occlusion(0) + occlusion(3) > occlusion(1) + occlusion(2) ? 1 : 0;
    const auto at = [](auto value, int shift) {
      return static_cast<std::uint32_t>(value) << shift;
    };
    const auto vertex = [&, round = cornersRound(static_cast<Face>(facing))](int turn) {
      const int n = round[(first + turn) & 3];
      return Vertex{
          at(corners[n].x, 0) | at(corners[n].z, Vertex::kZShift) |
              at(facing, Vertex::kFacingShift) | at(layer, Vertex::kLayerShift),
          at(corners[n].y, 0) | at(tints[n], Vertex::kColourShift) | at(turns, Vertex::kTurnsShift),
          bitsOf(shades[n]) | at(n, Vertex::kCornerShift) | at(riser, Vertex::kRiserShift)};
    };
    return {vertex(0), vertex(1), vertex(2), vertex(3)};
  }
};

/// The side whose picture a face shows. Turf grows over the steps of a slope.
inline Face pictureFor(Block block, Face face, bool riser) {
  return riser && (block == Block::GrassBlock || block == Block::Podzol) ? Face::Up : face;
}

/// The grain of a log runs along it.
inline int turnsOf(Block block, Face face) {
  return shapeOf(block) == Shape::Pillar && poseOf(block).axis == axesOf(face).u ? 1 : 0;
}

/// A fitting has no colour. In its place a vertex holds a point of the picture, and whether it
/// glows.
inline VertexColour fittingTint(const glm::ivec2& texel, bool glows) {
  return static_cast<VertexColour>(texel.x | texel.y << 5 | (glows ? 31 << 11 : 0));
}

inline glm::ivec3 positionOf(const Vertex& vertex) {
  return {vertex.place & 1023, vertex.colour & 16383, vertex.place >> Vertex::kZShift & 1023};
}
inline int cornerOf(const Vertex& vertex) {
  return static_cast<int>(vertex.light >> Vertex::kCornerShift & 3);
}
inline Shade shadeOf(const Vertex& vertex) {
  return Shade{vertex.light & ((1U << Vertex::kCornerShift) - 1)};
}
inline int facingOf(const Quad& quad) {
  return static_cast<int>(quad[0].place >> Vertex::kFacingShift & 7);
}

}  // namespace farfell
