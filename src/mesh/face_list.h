#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "mesh/merge_faces.h"
#include "mesh/smooth_light.h"

namespace farfell {

/// One side of a block in a section, or of a rectangle of blocks that look the same.
struct ListedFace {
  static constexpr int kVariedBit = 15;
  static constexpr int kPaletteShift = 16;

  Shades shades;
  /// The first block's cellIndex(), a spare bit, whether it is varied, and its place in the
  /// palette. So the key of a face that is alike differs by just the step between their cells.
  std::uint32_t key;
  std::uint8_t width;   ///< Blocks along `u`.
  std::uint8_t height;  ///< And along `v`.

  int cell() const { return static_cast<int>(key % kSectionVolume); }
  BlockPos pos() const {
    const unsigned index = key % kSectionVolume;
    return {index % kChunkWidth, index / (kChunkWidth * kChunkWidth),
            index / kChunkWidth % kChunkWidth};
  }
  bool isVaried() const { return (key >> kVariedBit & 1) != 0; }
  Block blockIn(const Section& section) const { return section.palette()[key >> kPaletteShift]; }
};

/// The faces of one section that look one way. Exposed faces are few and scattered, so branching on
/// them is what costs; here each step is instead a straight loop over a flat list. What it returns
/// is good until its next call.
class FaceList {
 public:
  /// The keys of some blocks, in order of their cells.
  std::span<const std::uint32_t> keysOf(const Section& section, const SectionBits& blocks,
                                        const SectionBits& varied);

  /// Lists and lights one side of some blocks.
  template <Face Side>
  std::span<ListedFace> list(const Section& section, const SectionBits& blocks,
                             const SectionBits& varied, const SmoothLight& smooth) {
    const std::span keys = keysOf(section, blocks, varied);
    const auto shadeAll = [&](auto&& shadesAt) {
      for (ListedFace* face = faces_.data(); const std::uint32_t key : keys) {
        face->key = key;
        face->width = face->height = 1;
        face->shades = shadesAt(face->pos() + normalOf(Side));
        ++face;
      }
    };
    if (smooth.isPartitioned())
      shadeAll([&](const BlockPos& front) { return smooth.across(front, Side); });
    else
      shadeAll([&](const BlockPos& front) { return smooth.corners(front, Side); });
    return std::span{faces_}.first(keys.size());
  }

  /// Grows listed faces over those that are alike, and returns the places of those that are left.
  template <Face Side>
  std::span<const std::uint32_t> merge(std::span<ListedFace> faces) {
    constexpr std::array kSteps{cellIndex(1, 0, 0), cellIndex(0, 1, 0), cellIndex(0, 0, 1)};
    constexpr int kU = kSteps[axesOf(Side).u];
    constexpr int kV = kSteps[axesOf(Side).v];
    const auto count = static_cast<std::uint32_t>(faces.size());
    faces_[count] = {{}, kTaken, 0, 0};
    // Whatever is left in `places_` from earlier lists leads to a face with some other key.
    const auto faceAt = [&](int cell) -> ListedFace& {
      return faces_[std::min<std::uint32_t>(places_[cell], count)];
    };
    const auto goesOn = [&](const ListedFace& face, int step) {
      const ListedFace& next = faceAt(face.cell() + step);
      const auto mine = std::bit_cast<std::array<std::uint64_t, 2>>(face.shades);
      const auto its = std::bit_cast<std::array<std::uint64_t, 2>>(next.shades);
      return ((mine[0] ^ its[0]) | (mine[1] ^ its[1]) | (next.key ^ (face.key + step))) == 0;
    };

    std::size_t evens = 0;
    for (std::uint32_t n = 0; n < count; ++n) {
      places_[faces[n].cell()] = static_cast<std::uint16_t>(n);
      scratch_[evens] = n;
      evens += int{isEvenAlongU(faces[n].shades)} | int{isEvenAlongV(faces[n].shades)};
    }
    std::size_t seeds = 0;
    for (const std::uint32_t n : std::span{scratch_}.first(evens)) {
      scratch_[seeds] = n;
      seeds += int{goesOn(faces[n], kU)} | int{goesOn(faces[n], kV)};
    }
    for (const std::uint32_t n : std::span{scratch_}.first(seeds)) {
      const ListedFace first = faces[n];
      if (first.key == kTaken) continue;
      const glm::ivec2 size = growQuad(first.pos(), Side, first.shades, [&](int u, int v) {
        return goesOn(first, u * kU + v * kV);
      });
      for (int v = 0; v < size.y; ++v)
        for (int u = 0; u < size.x; ++u) faceAt(first.cell() + u * kU + v * kV).key = kTaken;
      faces[n] = {first.shades, first.key, static_cast<std::uint8_t>(size.x),
                  static_cast<std::uint8_t>(size.y)};
    }
    std::size_t left = 0;
    for (std::uint32_t n = 0; n < count; ++n) {
      scratch_[left] = n;
      left += faces[n].key != kTaken ? 1 : 0;
    }
    return std::span{scratch_}.first(left);
  }

 private:
  static constexpr std::uint32_t kTaken = ~0U;

  std::array<std::uint32_t, kSectionVolume + kChunkWidth> scratch_;
  std::array<ListedFace, kSectionVolume + 1> faces_;
  std::array<std::uint16_t, cellIndex(0, kSectionHeight + 1, 0)>
      places_{};  ///< In `faces_`, by cell.
};

}  // namespace farfell
