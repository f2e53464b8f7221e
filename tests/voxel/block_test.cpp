#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "core/error.h"
#include "core/hash.h"
#include "support/blocks.h"
#include "voxel/texture_table.h"
#include "voxel/volume.h"

namespace farfell {
namespace {

using Cells = std::set<std::array<int, 3>>;

/// The sixteenths that a block of a volume fills, turned about the middle of its cell.
Cells filledBy(const Volume& volume, const BlockPos& pos, Turn turn = {}) {
  const Joins joins =
      joinsOf(volume[pos], [&](Face face) { return volume.at(pos + normalOf(face)); });
  Cells cells;
  for (const auto& [low, high] : boxesOf(volume[pos], joins)) {
    BlockBox{low, high - 1}.forEach([&](const BlockPos& cell) {
      const BlockPos at = turn(cell, BlockPos{kSixteenths});
      RC_ASSERT(cells.insert({at.x, at.y, at.z}).second);
    });
  }
  return cells;
}

/// Mostly stairs, which join in the most ways.
Volume jumble(std::uint64_t seed) {
  Volume volume{{3, 2, 4}};
  for (Block& block : volume.cells()) block = anyBlock(seed = scramble(seed + 1));
  return volume;
}

TEST(Blocks, EachHasANameOfItsOwn) {
  for (int n = 0; n < 1 << 16; ++n) {
    const auto block = static_cast<Block>(n);
    if (!isPaint(block) && n + 1 >= std::ssize(kBlockTable)) continue;
    ASSERT_EQ(blockNamed(stateName(block)), block) << stateName(block);
  }
  EXPECT_EQ(stateName(posed(named("oak_stairs"), {.facing = Face::East, .upper = true})),
            "oak_stairs[facing=east,half=top]");
  EXPECT_EQ(stateName(paintOf(Rgb::hex(0xff8400))), "paint[colour=#ff8400]");
  EXPECT_EQ(cutTo(Block::StoneBricks, Shape::Slab), named("stone_brick_slab"));
  EXPECT_LE(textureUses().size(), kMostLayers);
}

TEST(Blocks, ALyingLogShowsItsRingsAtItsEnds) {
  EXPECT_EQ(layerOf(named("oak_log[axis=x]"), Face::East), layerOf(Block::OakLog, Face::Up));
  EXPECT_EQ(layerOf(named("oak_log[axis=x]"), Face::Up), layerOf(Block::OakLog, Face::East));
}

RC_GTEST_PROP(Turns, FourQuartersAndTwoMirrorsAreTheIdentity, (std::uint64_t seed)) {
  const Volume volume = jumble(seed);
  RC_ASSERT(volume.turned({1}).turned({1}).turned({1}).turned({1}) == volume);
  RC_ASSERT(volume.turned({0, true}).turned({0, true}) == volume);
}

RC_GTEST_PROP(Turns, Compose, (std::uint64_t seed, bool first, bool second)) {
  const Turn a{*rc::gen::inRange(0, 4), first};
  const Turn b{*rc::gen::inRange(0, 4), second};
  const Turn both{((second ? -a.quarters : a.quarters) + b.quarters) & 3, first != second};
  const Turn inverse{first ? a.quarters : -a.quarters & 3, first};
  RC_ASSERT(jumble(seed).turned(a).turned(b) == jumble(seed).turned(both));
  RC_ASSERT(jumble(seed).turned(a).turned(inverse) == jumble(seed));
}

RC_GTEST_PROP(Turns, TurnEachShapeWithItsPlace, (std::uint64_t seed, bool mirrored)) {
  const Turn turn{static_cast<int>(seed % 4), mirrored};
  const Volume volume = jumble(seed);
  const BlockPos pos{1, 0, 1};
  RC_ASSERT(filledBy(volume.turned(turn), turn(pos, volume.size())) == filledBy(volume, pos, turn));
}

TEST(Volume, RefusesWhatCannotFit) {
  EXPECT_THROW(Volume({1, kWorldHeight + 1, 1}), Failure);
  EXPECT_THROW(Volume({1 << 30, 4, 1 << 30}), Failure);
  EXPECT_THROW(Volume({4, 0, 4}), Failure);
}

}  // namespace
}  // namespace farfell
