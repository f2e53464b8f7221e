#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "mesh/quad.h"
#include "voxel/light_field.h"

namespace farfell {

/// Smooth light and ambient occlusion for the faces of one section at a time. Positions are within
/// that section.
///
/// Each block near a face is expanded into one word whose fields have room for a sum of four, so a
/// corner costs three additions for all four channels and both counts.
class SmoothLight {
 public:
  /// Light as in Shade, plus kSample, less kOccluder unless it is leaves. Zero if opaque.
  using Cell = std::uint32_t;
  static constexpr Cell kSample = 1U << kSamplesShift;
  static constexpr Cell kOccluder = 1U << kOcclusionShift;
  /// Rows start and end this far outside the chunk, which makes them whole vectors.
  static constexpr int kOverhang = 8;
  static constexpr int kRowLength = kChunkWidth + 2 * kOverhang;

  explicit SmoothLight(const LightField& light) : light_(light) {}

  void beginSection(int baseY);
  /// Must be called before any of these blocks is shaded.
  void prepare(std::span<const SectionBits> blocks);

  /// Whether corners() would carry light across a partition, so that across() is needed.
  bool isPartitioned() const { return partitioned_; }

  /// For a face that looks into the cell `front`.
  Shades corners(const BlockPos& front, Face face) const {
    const int u = kSteps[axesOf(face).u];
    const int v = kSteps[axesOf(face).v];
    const Cell* cell = &cells_[indexOf(front)];
    const auto corner = [cell](int a, int b) {
      // Light does not squeeze between two opaque blocks.
      const Cell sides = cell[a] + cell[b];
      return shadeOfSum(cell[0] + sides + (cell[a + b] & (sides != 0 ? ~Cell{0} : 0)));
    };
    return {corner(-u, -v), corner(u, -v), corner(-u, v), corner(u, v)};
  }
  /// The same, with no light from beyond a partition. The face may also lie within the cell.
  Shades across(const BlockPos& front, Face face) const;

  /// The light within one open block, with no occlusion.
  Shade inside(const BlockPos& pos) const { return Shade{cells_[indexOf(pos)] & (kSample - 1)}; }
  bool isSunlit(const BlockPos& pos) const {
    return (cells_[indexOf(pos)] & ((1U << kLightSumBits) - 1)) != 0;
  }

 private:
  static constexpr int kLayers = kSectionHeight + 2;
  static constexpr std::array kSteps{1, (kChunkWidth + 2) * kRowLength, kRowLength};

  static int indexOf(const BlockPos& pos) {
    return pos.x + kOverhang + (pos.y + 1) * kSteps[1] + (pos.z + 1) * kSteps[2];
  }
  static Shade shadeOfSum(Cell sum) {
    const Cell shade = sum - kSample + 4 * kOccluder;
    return Shade{shade - (shade >> 2 & kOccluder)};  // Four occluders count as three.
  }

  const LightField& light_;
  int baseY_ = 0;
  bool partitioned_ = false;
  std::array<std::uint64_t, kLayers> expanded_{};  ///< A bit for each row, from Z = -1.
  alignas(64) std::array<Cell, kLayers * kSteps[1]> cells_;
};

}  // namespace farfell
