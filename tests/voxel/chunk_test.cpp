#include "voxel/chunk.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/hash.h"
#include "support/blocks.h"

namespace farfell {
namespace {

RC_GTEST_PROP(Section, AgreesWithAPlainArray, (std::uint64_t seed)) {
  const int kinds = *rc::gen::inRange(1, 600);
  std::array<Block, kSectionVolume> blocks{};
  for (int i = 0; i < kSectionVolume; ++i)
    blocks[i] = anyBlock(hashOf(seed, hashOf(seed, i / 3) % kinds));
  const Section section{blocks};

  std::array<Block, kSectionVolume> unpacked{};
  section.unpack(unpacked);
  RC_ASSERT(std::ranges::equal(unpacked, blocks));
  SectionBits opaque{};
  for (int i = 0; i < kSectionVolume; ++i)
    opaque[i / kChunkWidth] |= RowBits{isOpaque(blocks[i])} << i % kChunkWidth;
  RC_ASSERT(section.where(isOpaque) == opaque);
}

TEST(Chunk, GrowsAndShrinksWithItsHighestBlock) {
  Chunk chunk;
  chunk.place(std::array{Placement{{31, 511, 0}, Block::Glass}, Placement{{1, 2, 3}, Block::Dirt}});
  EXPECT_EQ(chunk.at({31, 511, 0}), Block::Glass);
  EXPECT_EQ(chunk.highest(1, 3, isSolid), 2);
  chunk.place(std::array{Placement{{31, 511, 0}, Block::Air}});
  EXPECT_EQ(chunk.height(), kSectionHeight);
  EXPECT_EQ(chunk.at({1, 2, 3}), Block::Dirt);
}

}  // namespace
}  // namespace farfell
