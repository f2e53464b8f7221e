#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "mesh/merge_faces.h"
#include "mesh/smooth_light.h"

namespace farfell {

/// Which block of a section a face belongs to, and all but the light of how it looks. The key of a
/// face that is alike differs by just the step between their cells.
struct FaceKey {
  // Below these are the block's cellIndex(), and a bit for a step to carry into.
  static constexpr int kVariedShift = 15;   ///< As in CubeExposure.
  static constexpr int kPaletteShift = 16;  ///< The block's place in the palette, in 14 bits.
  static constexpr std::uint32_t kSunless = 1U << 30;
  static constexpr std::uint32_t kMerged = 1U << 31;  ///< It is part of an earlier face.

  std::uint32_t bits;

  int cell() const { return static_cast<int>(bits % kSectionVolume); }
  BlockPos pos() const {
    return {bits % kChunkWidth, bits / (kChunkWidth * kChunkWidth) % kSectionHeight,
            bits / kChunkWidth % kChunkWidth};
  }
  Block blockIn(const Section& section) const {
    return section.palette()[(bits >> kPaletteShift) % kSectionVolume];
  }
  bool isMerged() const { return (bits & kMerged) != 0; }
};

/// Blocks along `u` and `v`.
struct FaceSize {
  std::uint16_t width;
  std::uint16_t height;
};

/// The faces of one section that look one way, in order of their cells. Exposed faces are few and
/// scattered, so branching on them is what costs; here each step is a straight loop over flat
/// arrays.
class FaceList {
 public:
  /// The arrays can be read this far past their count, as whole vectors.
  static constexpr int kSlack = 16;

  /// Lists some blocks, by their keys alone.
  void listKeys(const Section& section, const SectionBits& blocks, const SectionBits& varied);

  /// Lists and lights one side of some blocks.
  template <Face Side>
  void list(const Section& section, const SectionBits& blocks, const SectionBits& varied,
            const SmoothLight& smooth) {
    listKeys(section, blocks, varied);
    const auto shadeAll = [&](auto&& shadesAt) {
      for (std::size_t n = 0; n < count; ++n) {
        const BlockPos front = keys[n].pos() + normalOf(Side);
        shades[n] = shadesAt(front);
        keys[n].bits += FaceKey::kSunless * std::uint32_t{!smooth.isSunlit(front)};
        sizes[n] = {1, 1};
      }
    };
    if (smooth.isPartitioned())
      shadeAll([&](const BlockPos& front) { return smooth.across(front, Side); });
    else
      shadeAll([&](const BlockPos& front) { return smooth.corners(front, Side); });
  }

  /// Grows faces over those that are alike, and marks the latter as merged.
  template <Face Side>
  void merge() {
    constexpr std::array kSteps{cellIndex(1, 0, 0), cellIndex(0, 1, 0), cellIndex(0, 0, 1)};
    constexpr int kU = kSteps[axesOf(Side).u];
    constexpr int kV = kSteps[axesOf(Side).v];
    // First narrow down those that could grow.
    std::size_t evens = 0;
    for (std::size_t n = 0; n < count; ++n) {
      places_[keys[n].cell()] = seeds_[evens] = static_cast<std::uint16_t>(n);
      evens += int{isEvenAlongU(shades[n])} | int{isEvenAlongV(shades[n])};
    }
    std::size_t seeds = 0;
    for (const std::uint16_t n : std::span{seeds_}.first(evens)) {
      seeds_[seeds] = n;
      seeds += int{goesOn(n, kU)} | int{goesOn(n, kV)};
    }

    for (const std::uint16_t n : std::span{seeds_}.first(seeds)) {
      const FaceKey key = keys[n];
      if (key.isMerged()) continue;
      const glm::ivec2 size = growQuad(key.pos(), Side, shades[n],
                                       [&](int u, int v) { return goesOn(n, u * kU + v * kV); });
      for (int v = 0; v < size.y; ++v)
        for (int u = 0; u < size.x; ++u)
          keys[places_[key.cell() + u * kU + v * kV]].bits |= FaceKey::kMerged;
      keys[n] = key;
      sizes[n] = {static_cast<std::uint16_t>(size.x), static_cast<std::uint16_t>(size.y)};
    }
  }

  std::size_t count = 0;
  std::array<FaceKey, kSectionVolume + kSlack> keys;
  std::array<Shades, kSectionVolume + kSlack> shades;
  std::array<FaceSize, kSectionVolume + kSlack> sizes;

 private:
  /// Whether there is a face like this one that many cells further on.
  bool goesOn(std::size_t n, int step) const {
    // Whatever is left in `places_` from earlier lists leads to a face with some other key.
    const std::size_t next = std::min<std::size_t>(places_[keys[n].cell() + step], count - 1);
    const auto mine = std::bit_cast<std::array<std::uint64_t, 2>>(shades[n]);
    const auto its = std::bit_cast<std::array<std::uint64_t, 2>>(shades[next]);
    return ((mine[0] ^ its[0]) | (mine[1] ^ its[1]) | (keys[next].bits ^ (keys[n].bits + step))) ==
           0;
  }

  std::array<std::uint16_t, kSectionVolume> seeds_;
  std::array<std::uint16_t, cellIndex(0, kSectionHeight + 1, 0)>
      places_{};  ///< In the list, by cell.
};

}  // namespace farfell
