#include "worldgen/land_patch.h"

#include <gtest/gtest.h>
#include <hwy/highway.h>

#include <climits>

#include "area.h"
#include "core/error.h"
#include "digests.h"
#include "support/patches.h"
#include "worldgen/layers.h"

namespace farfell {
namespace {

Grid gridOf(const BlockBox& box, int stride = 1) {
  return {columnOf(box.min), stride, (box.size().x - 1) / stride + 1,
          (box.size().z - 1) / stride + 1};
}

LandPatch centred(const LandPatch& patch, const BlockPos& on, std::optional<int> y = {}) {
  return patch.at(columnOf(on - patch.box().size() / 2), y);
}

class Patched : public testing::Test {
 protected:
  const Generator plain{Seed{7}};
  const LandPatch island{pyramid(70, 50, 20, 4)};
};

TEST_F(Patched, KnowsItsBoxWhereverItIsPut) {
  const LandPatch patch{{.width = 3, .depth = 1, .levels = {8, 40, 170}, .sea = 2}};
  const LandPatch afloat = patch.at({-5, 9}, {}), aloft = patch.at({-5, 9}, 300);
  EXPECT_EQ(afloat.box(), (BlockBox{{-5, 125, 9}, {-3, 135, 9}}));
  EXPECT_EQ(afloat.seaLevel(), kSeaLevel);
  EXPECT_EQ(aloft.box(), (BlockBox{{-5, 300, 9}, {-3, 310, 9}}));
  EXPECT_EQ(aloft.at({-5, 9}, {}), afloat);
  EXPECT_EQ(aloft.topY({-4, 9}), 302);
  EXPECT_EQ(aloft.topBlock({-5, 9}), Block::Water);
  EXPECT_NE(aloft.topBlock({-4, 9}), Block::Water);
  EXPECT_EQ(patch.blocks(), 1 + 3 + 11);
  EXPECT_EQ(&aloft.samples(), &patch.samples());
  EXPECT_EQ(aloft.reach().size().y, kWorldHeight);

  EXPECT_NO_THROW(patch.at({kWorldReach - 2, -kWorldReach}, 501));
  EXPECT_THROW(patch.at({}, 502), Failure);
  EXPECT_THROW(patch.at({}, -1), Failure);
  EXPECT_THROW(patch.at({}, INT_MAX), Failure);
  EXPECT_THROW(patch.at({kWorldReach - 1, 0}, {}), Failure);
  EXPECT_THROW(patch.at({0, -kWorldReach - 1}, {}), Failure);
}

TEST_F(Patched, GivesEachColumnExactlyWhateverWasThere) {
  const LandPatch painted{coloured(island.samples())};
  const std::array<std::optional<int>, 4> levels{std::nullopt, 0, 37,
                                                 kWorldHeight - island.box().size().y};
  for (std::size_t round = 0; const Destination& destination : allDestinations()) {
    SCOPED_TRACE(nameOf(destination));
    const LandPatch patch =
        centred(round % 3 == 0 ? painted : island, placeOf(plain, destination), levels[round % 4]);
    ++round;
    const Generator generator = plain.with({patch});
    Area area{generator};
    for (const ColumnPos column : columnsOf(gridOf(patch.box()))) {
      const int top = patch.topY(column);
      const Block coat = patch.coat(column), block = area.at({column.x, top, column.z});
      ASSERT_TRUE(coat == Block::Air ? isOpaque(block) && isWhole(block) : block == coat);
      for (int y = top + 1; y < std::min(top + 70, kWorldHeight); ++y) {
        const Block above = area.at({column.x, y, column.z});
        if (isPlant(above) && y == top + 1 && coat == Block::Air) continue;
        ASSERT_EQ(above, y < patch.seaLevel() ? Block::Water : Block::Air) << y;
      }
    }
    for (const int stride : {1, 2, 4, 8, 32}) {
      const Grid grid = gridOf(patch.box(), stride);
      const auto survey = surveyOf(generator, grid);
      for (int i = 0; const ColumnPos column : columnsOf(grid)) {
        const SurfaceColumn& seen = survey[i++];
        ASSERT_EQ(static_cast<int>(seen.ground) - 1, patch.topY(column));
        ASSERT_EQ(seen.cover, Block::Air);
        if (stride > 1 && patch.coat(column) == Block::Air) continue;
        ASSERT_EQ(seen.top, area.at({column.x, patch.topY(column), column.z}));
      }
    }
  }
}

TEST_F(Patched, GivesGreyLandBeachesGrassRockAndSnowEvenInADesert) {
  LandPatch::Samples cone{.width = 300, .depth = 8, .sea = 4};
  for (int i = 0; i < 300 * 8; ++i) {
    const int x = i % 300;
    cone.levels.push_back(static_cast<std::uint16_t>(x * 3 + std::clamp(x - 200, 0, 24) * 50));
  }
  const LandPatch patch = centred(LandPatch{cone}, placeOf(plain, Biome::Desert));
  const auto survey = surveyOf(plain.with({patch}), gridOf(patch.box()));
  EXPECT_EQ(survey[5].fluid, Block::Water);
  EXPECT_EQ(survey[24].top, Block::Sand);
  EXPECT_EQ(survey[120].top, Block::GrassBlock);
  EXPECT_EQ(typeOf(survey[206].top).material, Material::Stone);
  EXPECT_EQ(survey[298].top, Block::SnowBlock);
}

TEST_F(Patched, BlendsWithNoCliffAndNoWallOfWater) {
  const Layers natural{plain.seed()};
  for (const auto& [destination, y] :
       std::vector<std::pair<Destination, std::optional<int>>>{{Biome::Mountains, {}},
                                                               {Biome::Ocean, 30},
                                                               {Biome::Ocean, 300},
                                                               {Biome::Lake, 110},
                                                               {Biome::River, {}},
                                                               {Biome::Delta, 140},
                                                               {Feature::Waterfall, 60},
                                                               {Feature::Volcano, {}}}) {
    SCOPED_TRACE(nameOf(destination));
    const LandPatch patch = centred(island, placeOf(plain, destination), y);
    const Surface surface = natural.surface.with({&patch, 1});
    // Two long strips, which cross at the patch.
    const Grid whole = gridOf(patch.reach());
    for (const Grid& grid : {Grid{whole.at(0, whole.depth / 2 - 30), 1, whole.width, 60},
                             Grid{whole.at(whole.width / 2 - 30, 0), 1, 60, whole.depth}}) {
      const std::vector<Ground> was = natural.surface.over(grid), is = surface.over(grid);
      float steepest = 0;
      int walls = 0;
      const auto compare = [&](int a, int b) {
        const auto spills = [&](const std::vector<Ground>& land) {
          return land[a].isWet() &&
                 land[a].fluidTop > std::max<int>(land[b].top(), land[b].fluidTop);
        };
        walls += spills(is) && !spills(was) ? 1 : 0;
        if (is[a].origin == Ground::Origin::Margin)
          steepest = std::max(steepest, std::abs(is[a].height - is[b].height) -
                                            2 * std::abs(was[a].height - was[b].height));
      };
      for (int k = 1; k + 1 < grid.depth; ++k)
        for (int i = 1; i + 1 < grid.width; ++i)
          for (const int step : {-1, 1, -grid.width, grid.width})
            compare(grid.index(i, k), grid.index(i, k) + step);
      EXPECT_EQ(walls, 0);
      EXPECT_LT(steepest, 5);
    }
  }
}

TEST_F(Patched, StandsWholeTreesOnItsMarginAndSurveysThemTruly) {
  const LandPatch patch = centred(island, placeOf(plain, Biome::Forest), 190);
  const Layers layers{std::make_shared<Nature>(plain.seed()), {patch}};
  const Generator generator = plain.with({patch});
  Area area{generator};
  const Grid grid{columnOf(patch.box().min), 1, 300, 32};
  const std::vector<Woods::Tree> trees = layers.woods.near(grid);
  EXPECT_GT(trees.size(), 20U);
  for (const Woods::Tree& tree : trees) {
    EXPECT_EQ(tree.foot.y, layers.surface.at(columnOf(tree.foot)).top());
    EXPECT_FALSE(reaches(columnOf(tree.foot), tree.model->reach(), gridOf(patch.box())));
  }
  const auto survey = surveyOf(generator, grid);
  for (int i = 0; const auto [x, z] : columnsOf(grid)) {
    const SurfaceColumn& column = survey[i++];
    const int ground = static_cast<int>(column.ground);
    ASSERT_TRUE(column.cover != Block::Air || area.at({x, ground - 1, z}) == column.top);
    ASSERT_TRUE(column.cover == Block::Air || area.at({x, column.coverTop - 1, z}) == column.cover);
  }
}

TEST_F(Patched, ChangesNothingOutOfReachAndCanBeTakenAway) {
  const LandPatch patch = centred(island, placeOf(plain, Biome::Mountains), 1);
  const Generator generator = plain.with({patch});
  const BlockBox reach = patch.reach();
  for (const int z : {reach.min.z - 1, reach.max.z + 1}) {
    const Grid line{{reach.min.x, z}, 1, reach.size().x, 1};
    EXPECT_TRUE(std::ranges::equal(surveyOf(generator, line), surveyOf(plain, line), {},
                                   digestOfColumn, digestOfColumn));
  }
  const ChunkPos beyond = ChunkPos::of(BlockPos{reach.max.x, 0, patch.box().min.z}).offset(1, 0);
  EXPECT_EQ(digestOf(generator, beyond), digestOf(plain, beyond));

  const ChunkPos within = ChunkPos::of(patch.box().min);
  EXPECT_NE(digestOf(generator, within), digestOf(plain, within));
  EXPECT_EQ(digestOf(generator.with({}), within), digestOf(plain, within));
}

TEST_F(Patched, LaysLaterPatchesOverEarlierOnes) {
  const LandPatch low = island.at({0, 0}, 100), high = island.at({20, 10}, 200);
  const Grid shared{{30, 20}, 1, 1, 1};
  EXPECT_EQ(surveyOf(plain.with({low, high}), shared)[0].ground, high.height(shared.origin));
  EXPECT_EQ(surveyOf(plain.with({high, low}), shared)[0].ground, low.height(shared.origin));
}

TEST_F(Patched, LeavesAnEarlierPatchBesideItExact) {
  const LandPatch first = island.at({0, 0}, 140);
  const Grid grid = gridOf(first.box());
  const auto alone = surveyOf(plain.with({first}), grid);
  for (const int gap : {0, 30}) {
    const auto beside = surveyOf(plain.with({first, island.at({70 + gap, 0}, 220)}), grid);
    EXPECT_TRUE(
        std::ranges::equal(alone, beside, {}, &SurfaceColumn::ground, &SurfaceColumn::ground));
  }
}

TEST_F(Patched, MovesTheSpawnAndLocatesNothingThatItBuried) {
  const LandPatch sea{pyramid(200, 200, 0, 30)};
  const Generator drowned = plain.with({centred(sea, plain.spawn().feet)});
  EXPECT_TRUE(Area{drowned}.canStandAt(drowned.spawn().feet));
  for (const Feature feature : {Feature::Ruins, Feature::Cave, Feature::Waterfall}) {
    const LandPatch patch = centred(LandPatch{pyramid(200, 200, 1)}, placeOf(plain, feature));
    const BlockPos found = placeOf(plain.with({patch}), feature);
    EXPECT_FALSE(reaches(columnOf(found), 0, gridOf(patch.box()))) << nameOf(feature);
  }
}

TEST_F(Patched, IsTheSameOnEveryTarget) {
  LandPatch::Samples canyon = pyramid(90, 90, 40);
  for (std::uint16_t& level : canyon.levels)
    level = static_cast<std::uint16_t>(std::clamp(2000 - 2 * level, 0, 1000));
  const std::vector<LandPatch> patches{LandPatch{pyramid(200, 160, 24, 6)}.at({0, 0}, {}),
                                       LandPatch{coloured(island.samples())}.at({700, 10}, 230),
                                       LandPatch{canyon}.at({1200, -20}, 70)};
  const auto digest = [&] {
    const Generator generator = Generator{plain.seed()}.with(patches);
    std::uint64_t hash = 0;
    for (int x = -9; x < 48; x += 2) hash = hashOf(hash, digestOf(generator, {x, 1}));
    return hash;
  };
  // Saved worlds rely on this: it must not change with the compiler, the CPU or the release.
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(digest(), 5328210693429281938U) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace farfell
