#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "voxel/chunk.h"

namespace farfell {

/// A chunk and this many blocks on each side of it make a row of exactly 64 bits. Nothing further
/// away can light the chunk or the blocks that touch it.
inline constexpr int kMargin = 16;
inline constexpr int kWideWidth = kChunkWidth + 2 * kMargin;

/// One bit for each block of a west-to-east row; the chunk's own start at bit kMargin.
using WideRow = std::uint64_t;
/// The rows at one height, from north to south; the chunk's own start at index kMargin.
using WideLayer = std::array<WideRow, kWideWidth>;

constexpr RowBits ownPart(WideRow row) { return static_cast<RowBits>(row >> kMargin); }

/// A set of blocks in and around one chunk.
class WideBits {
 public:
  /// Whether the section at this height has any member.
  bool anyNear(int y) const {
    return y >= 0 && y < std::ssize(sections_) * kSectionHeight && sections_[y / kSectionHeight];
  }
  const WideLayer& layer(int y) const {
    return anyNear(y) ? (*sections_[y / kSectionHeight])[y % kSectionHeight] : kNothing;
  }
  /// Positions are relative to the chunk's origin.
  WideRow row(int y, int z) const { return layer(y)[z + kMargin]; }
  bool has(const BlockPos& pos) const { return (row(pos.y, pos.z) >> (pos.x + kMargin) & 1) != 0; }

  /// Whether a position could be a member.
  static bool reaches(const BlockPos& pos) {
    return pos.y >= 0 && std::min(pos.x, pos.z) >= -kMargin &&
           std::max(pos.x, pos.z) < kChunkWidth + kMargin;
  }
  void insert(const BlockPos& pos);
  void forEach(auto&& visit) const {
    for (int y = 0; y < std::ssize(sections_) * kSectionHeight; ++y)
      for (int z = -kMargin; z < kChunkWidth + kMargin && anyNear(y); ++z)
        for (WideRow left = row(y, z); left != 0; left &= left - 1)
          visit(BlockPos{std::countr_zero(left) - kMargin, y, z});
  }

 private:
  friend class Neighbourhood;
  static constexpr WideLayer kNothing{};
  std::vector<std::unique_ptr<std::array<WideLayer, kSectionHeight>>> sections_;
};

template <Form Wanted>
bool hasForm(Block block) {
  return formOf(block) == Wanted;
}

/// An immutable snapshot of a chunk and its eight neighbours, which any thread may read.
class Neighbourhood {
 public:
  using Source = std::function<std::shared_ptr<const Chunk>(ChunkPos)>;

  Neighbourhood(ChunkPos centre, const Source& chunkAt);

  const Chunk& centre() const { return *chunks_[4]; }
  const auto& chunks() const { return chunks_; }
  /// Everything from here up is air in all nine chunks.
  int height() const;

  /// The position is relative to the centre's origin.
  Block at(const BlockPos& pos) const {
    const ChunkPos offset = ChunkPos::of(pos);
    return chunks_[offset.z * 3 + offset.x + 4]->at(withinChunk(pos));
  }
  /// Air is never a member.
  WideBits where(const std::function<bool(Block)>& wanted) const;

 private:
  std::array<std::shared_ptr<const Chunk>, 9> chunks_;
};

}  // namespace farfell
