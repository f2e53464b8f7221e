#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <compare>
#include <cstdint>
#include <vector>

#include <glm/common.hpp>
#include <glm/vec3.hpp>

// Space is right-handed and measured in blocks: +X is east, +Y is up and -Z is north.
namespace farfell {

inline constexpr int kWorldHeight = 512;
/// The sea's surface: its highest water block is at kSeaLevel - 1.
inline constexpr int kSeaLevel = 128;
/// The greatest distance from the origin along X and Z.
inline constexpr int kWorldReach = 30'000'000;

inline constexpr int kChunkShift = 5;
inline constexpr int kChunkWidth = 1 << kChunkShift;
inline constexpr int kSectionHeight = 16;
inline constexpr int kSectionCount = kWorldHeight / kSectionHeight;

/// The block that fills the unit cube from this corner towards +X, +Y and +Z.
using BlockPos = glm::ivec3;

inline BlockPos blockAt(const glm::dvec3& point) { return {glm::floor(point)}; }

inline bool isInWorld(const BlockPos& pos) {
  return pos.y >= 0 && pos.y < kWorldHeight && std::min(pos.x, pos.z) >= -kWorldReach &&
         std::max(pos.x, pos.z) <= kWorldReach;
}

constexpr int floorDiv(int value, int divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// One vertical line of blocks.
struct ColumnPos {
  int x = 0;
  int z = 0;

  auto operator<=>(const ColumnPos&) const = default;
};

/// A full-height square of kChunkWidth² columns, counted in chunks.
struct ChunkPos {
  int x = 0;
  int z = 0;

  static constexpr ChunkPos of(ColumnPos column) {
    return {column.x >> kChunkShift, column.z >> kChunkShift};
  }
  static ChunkPos of(const BlockPos& block) { return of(ColumnPos{block.x, block.z}); }

  /// The north-west column.
  constexpr ColumnPos corner() const { return {x * kChunkWidth, z * kChunkWidth}; }
  BlockPos origin() const { return {corner().x, 0, corner().z}; }
  constexpr ChunkPos offset(int dx, int dz) const { return {x + dx, z + dz}; }
  constexpr std::uint64_t key() const {
    return std::uint64_t{static_cast<std::uint32_t>(x)} << 32 | static_cast<std::uint32_t>(z);
  }

  auto operator<=>(const ChunkPos&) const = default;
};

/// A block's place within its chunk.
inline BlockPos withinChunk(const BlockPos& block) {
  return {block.x & (kChunkWidth - 1), block.y, block.z & (kChunkWidth - 1)};
}

/// Evenly spaced columns. Arrays over a grid run west to east, then north to south.
struct Grid {
  ColumnPos origin;
  int stride = 1;  ///< Blocks between neighbouring samples.
  int width = 0;   ///< Samples along X.
  int depth = 0;   ///< Samples along Z.

  constexpr int size() const { return width * depth; }
  constexpr int index(int i, int k) const { return k * width + i; }
  constexpr ColumnPos at(int i, int k) const {
    return {origin.x + i * stride, origin.z + k * stride};
  }
};

/// The blocks from `min` to `max`, both included.
struct BlockBox {
  BlockPos min{0};
  BlockPos max{0};

  static BlockBox spanning(const BlockPos& a, const BlockPos& b) {
    return {glm::min(a, b), glm::max(a, b)};
  }
  BlockPos size() const { return max - min + 1; }
  std::int64_t volume() const { return std::int64_t{size().x} * size().y * size().z; }
  bool empty() const { return glm::min(min, max) != min; }
  /// What the two share, which may be empty().
  BlockBox within(const BlockBox& other) const {
    return {glm::max(min, other.min), glm::min(max, other.max)};
  }
  BlockBox with(const BlockBox& other) const {
    return {glm::min(min, other.min), glm::max(max, other.max)};
  }
  BlockBox grown(int margin) const { return {min - margin, max + margin}; }
  BlockBox moved(const BlockPos& by) const { return {min + by, max + by}; }
  bool operator==(const BlockBox&) const = default;
  bool contains(const BlockPos& block) const { return glm::clamp(block, min, max) == block; }

  /// Visits every block in order of Y, then Z, then X.
  void forEach(auto&& visit) const {
    for (int y = min.y; y <= max.y; ++y)
      for (int z = min.z; z <= max.z; ++z)
        for (int x = min.x; x <= max.x; ++x) visit(BlockPos{x, y, z});
  }
};

inline constexpr BlockBox kWholeWorld{{-kWorldReach, 0, -kWorldReach},
                                      {kWorldReach, kWorldHeight - 1, kWorldReach}};

inline BlockBox boxOf(ChunkPos pos) {
  return {pos.origin(),
          pos.origin() + BlockPos{kChunkWidth - 1, kWorldHeight - 1, kChunkWidth - 1}};
}

/// The chunks that a box reaches into, from west to east and then north to south.
inline std::vector<ChunkPos> chunksUnder(const BlockBox& box) {
  std::vector<ChunkPos> chunks;
  if (box.empty()) return chunks;
  for (int z = ChunkPos::of(box.min).z; z <= ChunkPos::of(box.max).z; ++z)
    for (int x = ChunkPos::of(box.min).x; x <= ChunkPos::of(box.max).x; ++x)
      chunks.push_back({x, z});
  return chunks;
}

/// A side of a block. Each axis gives its negative side, then its positive one.
enum class Face : std::uint8_t { West, East, Down, Up, North, South };

inline constexpr std::array kFaces{Face::West, Face::East,  Face::Down,
                                   Face::Up,   Face::North, Face::South};

inline constexpr std::array kSides{Face::West, Face::East, Face::North, Face::South};

/// Indexed by Face.
using FaceSet = std::bitset<kFaces.size()>;

constexpr int indexOf(Face face) { return static_cast<int>(face); }
constexpr int axisOf(Face face) { return indexOf(face) >> 1; }
constexpr bool isPositive(Face face) { return (indexOf(face) & 1) != 0; }
constexpr Face opposite(Face face) { return static_cast<Face>(indexOf(face) ^ 1); }
constexpr Face faceAlong(int axis, bool positive) {
  return static_cast<Face>(axis * 2 + (positive ? 1 : 0));
}

/// A side after that many quarter turns clockwise, as seen from above.
constexpr Face turned(Face face, int turns) {
  constexpr std::array kNext{Face::North, Face::South, Face::Down,
                             Face::Up,    Face::East,  Face::West};
  for (int n = 0; n < (turns & 3); ++n) face = kNext[indexOf(face)];
  return face;
}

inline BlockPos normalOf(Face face) {
  BlockPos normal{0};
  normal[axisOf(face)] = isPositive(face) ? 1 : -1;
  return normal;
}

}  // namespace farfell
