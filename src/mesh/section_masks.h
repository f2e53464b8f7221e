#pragma once

#include <array>
#include <bit>

#include "voxel/neighbourhood.h"

namespace farfell {

/// One bit for each block of a section and of the blocks that touch it.
class PaddedBits {
 public:
  /// `rowAt(y, z)` gives each row, with Y counted from the bottom of the section.
  explicit PaddedBits(const std::invocable<int, int> auto& rowAt) {
    for (int y = -1; y <= kSectionHeight; ++y)
      for (int z = -1; z <= kChunkWidth; ++z) rows_[y + 1][z + 1] = rowAt(y, z);
  }
  PaddedBits(const WideBits& bits, int baseY) {
    for (int y = -1; y <= kSectionHeight; ++y)
      std::copy_n(&bits.layer(baseY + y)[kMargin - 1], kChunkWidth + 2, rows_[y + 1].begin());
  }

  WideRow row(int y, int z) const { return rows_[y + 1][z + 1]; }

  /// The section's own members.
  SectionBits own() const { return shifted({0, 0, 0}); }
  /// The section's blocks whose neighbour on that side is a member.
  SectionBits beyond(Face face) const { return shifted(normalOf(face)); }

  SectionBits shifted(const BlockPos& by) const {
    SectionBits bits;
    for (int y = 0; y < kSectionHeight; ++y)
      for (int z = 0; z < kChunkWidth; ++z)
        bits[rowIndex(y, z)] = static_cast<RowBits>(row(y + by.y, z + by.z) >> (kMargin + by.x));
    return bits;
  }

 private:
  std::array<std::array<WideRow, kChunkWidth + 2>, kSectionHeight + 2> rows_;
};

inline SectionBits both(SectionBits a, const SectionBits& b) {
  for (int r = 0; r < kSectionRows; ++r) a[r] &= b[r];
  return a;
}
inline SectionBits either(SectionBits a, const SectionBits& b) {
  for (int r = 0; r < kSectionRows; ++r) a[r] |= b[r];
  return a;
}
inline SectionBits without(SectionBits a, const SectionBits& b) {
  for (int r = 0; r < kSectionRows; ++r) a[r] &= ~b[r];
  return a;
}

/// Visits each member that is still set when its turn comes, in order of Y, then Z, then X.
void forEachMember(const SectionBits& bits, auto&& visit) {
  for (int r = 0; r < kSectionRows; ++r) {
    for (RowBits left = bits[r]; left != 0; left &= (left - 1) & bits[r])
      visit(BlockPos{std::countr_zero(left), r / kChunkWidth, r % kChunkWidth});
  }
}

}  // namespace farfell
