#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/coordinates.h"
#include "voxel/block.h"

namespace farfell {

inline constexpr int kSectionRows = kSectionHeight * kChunkWidth;
inline constexpr int kSectionVolume = kSectionRows * kChunkWidth;

/// One bit for each block of a west-to-east row; bit 0 is the westmost.
using RowBits = std::uint32_t;
/// One bit for each block of a section, indexed by rowIndex().
using SectionBits = std::array<RowBits, kSectionRows>;

constexpr int rowIndex(int y, int z) { return y * kChunkWidth + z; }
constexpr int cellIndex(int x, int y, int z) { return rowIndex(y, z) * kChunkWidth + x; }

/// An immutable 32×16×32 slab of blocks.
///
/// Blocks are indices into a palette, and each bit of the index has a plane of its own. So a
/// section costs only as many bits a block as its palette needs, and "which blocks are opaque?" is
/// answered for whole rows at once, in the form that light and meshing work on.
class Section {
 public:
  explicit Section(Block everywhere = Block::Air) : palette_{everywhere} {}
  /// Packs blocks that are ordered by cellIndex().
  explicit Section(std::span<const Block, kSectionVolume> blocks);

  Block at(int x, int y, int z) const {
    unsigned index = 0;
    for (unsigned bit = 0; const SectionBits& plane : planes_)
      index |= (plane[rowIndex(y, z)] >> x & 1) << bit++;
    return palette_[index];
  }
  void unpack(std::span<Block, kSectionVolume> blocks) const;
  /// Each block's place in the palette.
  void unpackIndices(std::span<std::uint16_t, kSectionVolume> indices) const;

  /// Every block that occurs here, once.
  std::span<const Block> palette() const { return palette_; }
  /// The bits of each block's place in the palette, the lowest first.
  std::span<const SectionBits> planes() const { return planes_; }
  bool contains(const auto& wanted) const {
    return std::ranges::any_of(palette_, std::cref(wanted));
  }
  SectionBits where(const std::function<bool(Block)>& wanted) const;
  bool isEmpty() const { return planes_.empty() && palette_.front() == Block::Air; }
  std::size_t bytes() const;

  /// Equal blocks are always packed alike.
  bool operator==(const Section&) const = default;

 private:
  std::vector<Block> palette_;
  std::vector<SectionBits> planes_;
};

}  // namespace farfell
