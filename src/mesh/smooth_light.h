#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include "mesh/quad.h"
#include "voxel/light_field.h"

namespace farfell {

/// Smooth light and ambient occlusion for the faces of one section at a time.
///
/// Each block near a face is expanded into one word whose fields have room for a sum of four, so a
/// corner costs three additions for all four channels and both counts.
class SmoothLight {
 public:
  SmoothLight(const LightField& light, const WideBits& opaque, const WideBits& leaves)
      : light_(light), opaque_(opaque), leaves_(leaves) {}

  void beginSection(int baseY);
  /// Must be called for a row before its blocks are shaded. Y is within the section.
  void prepareRow(int y, int z);

  /// By corner, for the given side of a block of the section.
  std::array<Shade, 4> corners(const BlockPos& pos, Face face) const {
    const auto [uAxis, vAxis] = axesOf(face);
    const int u = kSteps[uAxis];
    const int v = kSteps[vAxis];
    const int out = isPositive(face) ? kSteps[axisOf(face)] : -kSteps[axisOf(face)];
    const Cell* front = &cells_[indexOf(pos) + out];
    const auto corner = [front](int a, int b) {
      // Light does not squeeze between two opaque blocks.
      const Cell sides = front[a] + front[b];
      return shadeOfSum(front[0] + sides + (sides != 0 ? front[a + b] : 0));
    };
    return {corner(-u, -v), corner(u, -v), corner(-u, v), corner(u, v)};
  }

  /// The same for a face that looks into, or lies within, the cell `front` of the chunk. It readies
  /// its own rows, and takes no light from beyond a partition.
  Shades across(const BlockPos& front, Face face);

  /// The light within one block, with no occlusion. An opaque block is dark.
  Shade inside(const BlockPos& pos) const { return shadeOf(cells_[indexOf(pos)] & kSums, 1, 0); }

  static constexpr int kRowLength = 48;  ///< 34 blocks, rounded up to whole vectors.

 private:
  /// Light as in Shade, then a count of blocks that carry light (3 bits), then of those that do
  /// not occlude (3 bits). Zero if opaque.
  using Cell = std::uint32_t;
  static constexpr Cell kSums = (1U << kSamplesShift) - 1;
  static constexpr int kClearShift = kSamplesShift + 3;

  static constexpr int kLayerRows = kChunkWidth + 2;
  static constexpr int kRows = (kSectionHeight + 2) * kLayerRows;
  static constexpr std::array kSteps{1, kLayerRows* kRowLength, kRowLength};

  static int indexOf(const BlockPos& pos) {
    return pos.x + 1 + (pos.y + 1) * kSteps[1] + (pos.z + 1) * kSteps[2];
  }
  static Shade shadeOfSum(Cell sum) {
    return shadeOf(sum & kSums, std::max(sum >> kSamplesShift & 7, 1U),
                   std::min(4 - (sum >> kClearShift), 3U));
  }
  void expandRow(int y, int z);

  const LightField& light_;
  const WideBits& opaque_;
  const WideBits& leaves_;
  int baseY_ = 0;
  std::bitset<kRows> expanded_;
  std::array<Cell, kRows * kRowLength> cells_;
};

}  // namespace farfell
