#include "terrain/patch_codec.h"

#include <gtest/gtest.h>

#include "save/blob.h"
#include "support/patches.h"

namespace farfell {
namespace {

TEST(PatchCodec, GivesBackTheSamplesAndThePlace) {
  for (const LandPatch::Samples& samples :
       {pyramid(1, 1, 0), pyramid(33, 129, 300, 7), coloured(pyramid(150, 64, 9, -3))}) {
    const LandPatch patch = LandPatch{samples}.at({-29'000'000, 17}, 40);
    const LandPatch back = decodePatch(encodePatch(patch));
    EXPECT_EQ(back.samples(), samples);
    EXPECT_EQ(back.box(), patch.box());
  }
}

TEST(PatchCodec, NeverGivesAnythingElseForDamagedBytes) {
  const LandPatch patch = LandPatch{coloured(pyramid(5, 70, 9))}.at({}, {});
  const Bytes bytes = encodePatch(patch);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    EXPECT_THROW(decodePatch({bytes.data(), bytes.data() + i}), BadBlob);
    Bytes flipped = bytes;
    flipped[i] ^= 1 << i % 8;
    try {
      EXPECT_EQ(decodePatch(flipped).samples(), patch.samples());  // zstd has a few spare bits.
    } catch (const BadBlob&) {
    }
  }
  Bytes longer = bytes;
  longer.push_back(0);
  EXPECT_THROW(decodePatch(longer), BadBlob);
}

TEST(PatchCodec, FitsEvenNoiseInOneBlobOfSqlite) {
  constexpr int kSide = LandPatch::kLongestSide, kRows = 128;
  LandPatch::Samples noise{.width = kSide, .depth = kRows};
  for (int i = 0; i < kSide * kRows; ++i) {
    const std::uint64_t bits = hashOf(3, i);
    noise.levels.push_back(static_cast<std::uint16_t>(bits % 8192));
    noise.tops.push_back(static_cast<Block>(indexOf(Block::Paint) + (bits >> 49)));
  }
  const LandPatch patch = LandPatch{noise}.at({}, 0);
  const Bytes bytes = encodePatch(patch);
  EXPECT_LT(bytes.size() * (kSide / kRows), 1'000'000'000U);
  EXPECT_EQ(decodePatch(bytes).samples(), noise);
}

}  // namespace
}  // namespace farfell
