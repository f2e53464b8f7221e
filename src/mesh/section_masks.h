#pragma once

#include <array>
#include <bit>
#include <utility>

#include "voxel/neighbourhood.h"

namespace farfell {

/// One layer of a set of blocks, with what is needed to look one step out of it in any direction.
/// Rows are numbered as the chunk's are.
class Slice {
 public:
  Slice(const WideLayer& below, const WideLayer& here, const WideLayer& above)
      : below_(&below[kMargin]), here_(&here[kMargin]), above_(&above[kMargin]) {}
  Slice(const WideBits& bits, int y) : Slice(bits.layer(y - 1), bits.layer(y), bits.layer(y + 1)) {}

  WideRow operator[](int z) const { return here_[z]; }
  /// The blocks of a row whose neighbour on that side is a member.
  WideRow beyond(Face side, int z) const {
    switch (side) {
      case Face::West: return here_[z] << 1;
      case Face::East: return here_[z] >> 1;
      case Face::Down: return below_[z];
      case Face::Up: return above_[z];
      case Face::North: return here_[z - 1];
      case Face::South: break;
    }
    return here_[z + 1];
  }

 private:
  const WideRow* below_;
  const WideRow* here_;
  const WideRow* above_;
};

/// A set that is worked out for one section and the layers that touch it, from the lowest.
using PaddedLayers = std::array<WideLayer, kSectionHeight + 2>;
/// Y is within the section.
inline Slice sliceOf(const PaddedLayers& layers, int y) {
  return {layers[y], layers[y + 1], layers[y + 2]};
}

/// Calls `visit` with each Face as a constant, so that loops around it can be vectorised.
void forEachFace(auto&& visit) {
  [&]<std::size_t... N>(std::index_sequence<N...>) {
    (visit(std::integral_constant<Face, kFaces[N]>{}), ...);
  }
  (std::make_index_sequence<kFaces.size()>{});
}

/// Visits each member that is still set when its turn comes, in order of Y, then Z, then X.
void forEachMember(const SectionBits& bits, auto&& visit) {
  for (int r = 0; r < kSectionRows; ++r) {
    for (RowBits left = bits[r]; left != 0; left &= (left - 1) & bits[r])
      visit(BlockPos{std::countr_zero(left), r / kChunkWidth, r % kChunkWidth});
  }
}

}  // namespace farfell
