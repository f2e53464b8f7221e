#include <gtest/gtest.h>
#include <hwy/highway.h>

#include <thread>

#include "area.h"
#include "digests.h"
#include "noise/random.h"
#include "worldgen/plan_cache.h"

namespace farfell {
namespace {

/// The chunks at one of everything.
std::vector<ChunkPos> tourOf(const Generator& generator, ColumnPos from = {}) {
  std::vector<ChunkPos> tour;
  for (const Destination& destination : allDestinations())
    tour.push_back(ChunkPos::of(placeOf(generator, destination, from)));
  return tour;
}

/// From a fresh generator, with threads that take the chunks in turn.
std::uint64_t digestOfTour(Seed seed, const std::vector<ChunkPos>& tour, std::size_t threads = 1) {
  const Generator generator{seed};
  std::atomic<std::uint64_t> sum = 0;
  std::vector<std::jthread> workers;
  for (std::size_t first = 0; first < threads; ++first)
    workers.emplace_back([&, first] {
      for (std::size_t i = first; i < tour.size(); i += threads)
        sum += digestOf(generator, tour[i]);
    });
  workers.clear();
  return sum;
}

TEST(Generator, GivesTheSameLandOnEveryTargetWithAnyThreadsInAnyOrder) {
  const Seed seed{7};
  std::vector<ChunkPos> tour = tourOf(Generator{seed});
  const std::uint64_t expected = digestOfTour(seed, tour);
  // Saved worlds rely on this: it must not change with the compiler, the CPU or the release.
  EXPECT_EQ(expected, 12183409128801950799U);
  EXPECT_NE(digestOfTour(Seed{8}, tour), expected);

  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(digestOfTour(seed, tour), expected) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);

  for (const std::size_t threads : {1, 2, 7}) {
    std::ranges::sort(tour, {}, [&](ChunkPos pos) { return hashOf(threads, pos.key()); });
    EXPECT_EQ(digestOfTour(seed, tour, threads), expected) << threads << " threads";
  }
}

TEST(Survey, DependsOnlyOnPlaceAndStride) {
  const Generator generator{Seed{11}};
  for (const ChunkPos pos : tourOf(generator))
    for (const int stride : {1, 2, 4, 8, 16, 64, 1024}) {
      const Grid whole = widened({pos.corner(), stride, 0, 0}, 14);
      const Grid part{whole.at(13, 9), stride, 7, 11};
      const auto all = surveyOf(generator, whole), some = surveyOf(generator, part);
      for (int k = 0; k < part.depth; ++k)
        for (int i = 0; i < part.width; ++i)
          ASSERT_EQ(digestOfColumn(some[part.index(i, k)]),
                    digestOfColumn(all[whole.index(i + 13, k + 9)]))
              << "stride " << stride << " at " << part.at(i, k).x << ',' << part.at(i, k).z;
    }
}

TEST(Survey, MatchesTheTopsOfChunks) {
  const Generator generator{Seed{12}};
  int columns = 0, hollowed = 0;
  for (const ColumnPos from : {ColumnPos{}, ColumnPos{-10'000'000, 29'000'000}})
    for (const ChunkPos pos : tourOf(generator, from)) {
      const Chunk chunk = generator.chunk(pos);
      const Grid grid{pos.corner(), 1, kChunkWidth + 1, kChunkWidth + 1};
      const auto survey = surveyOf(generator, grid);
      for (int corner = 0; corner < 4; ++corner)
        EXPECT_EQ(chunk.tints()[corner],
                  survey[grid.index(corner % 2 * kChunkWidth, corner / 2 * kChunkWidth)].tints);

      for (int i = 0; i < kChunkWidth * kChunkWidth; ++i, ++columns) {
        const int x = i % kChunkWidth, z = i / kChunkWidth;
        const SurfaceColumn& column = survey[grid.index(x, z)];
        const int y =
            chunk.highest(x, z, [](Block block) { return isSolid(block) || isFluid(block); });
        const std::pair found{y + 1, chunk.at({x, y, z})};
        const int ground = static_cast<int>(column.ground);
        if (column.cover != Block::Air)
          ASSERT_EQ(found, std::pair(int{column.coverTop}, column.cover));
        else if (column.fluid != Block::Air)
          ASSERT_EQ(found, std::pair(int{column.fluidTop}, column.fluid));
        else if (y + 1 < ground)
          ++hollowed;
        else
          ASSERT_EQ(found, std::pair(ground, column.top));
      }
    }
  EXPECT_LT(hollowed, columns / 30);
}

TEST(Survey, ShowsAForestAsThickAndAsTallFromAfar) {
  const Generator generator{Seed{13}};
  for (const Biome biome : {Biome::Forest, Biome::Taiga}) {
    const ColumnPos centre = columnOf(placeOf(generator, biome));
    // The share of columns under leaves, and their mean height.
    const auto canopyAt = [&](int stride) {
      const auto survey = surveyOf(generator, widened({centre, stride, 0, 0}, 256 / stride));
      glm::vec2 sum{0};
      for (const SurfaceColumn& column : survey)
        if (column.cover != Block::Air)
          sum += glm::vec2{1, static_cast<float>(column.coverTop) - column.ground};
      return glm::vec2{sum.x / static_cast<float>(survey.size()), sum.y / sum.x};
    };
    for (const int stride : {8, 32}) {
      EXPECT_NEAR(canopyAt(stride).x, canopyAt(2).x, 0.25) << nameOf(biome);
      EXPECT_NEAR(canopyAt(stride).y, canopyAt(2).y, 2.5) << nameOf(biome);
    }
  }
}

TEST(Survey, ShowsLandmarksFromAfar) {
  const Generator generator{Seed{14}};
  for (const auto& [feature, height] : {std::pair{Feature::Watchtower, 30},
                                        {Feature::GiantTree, 45},
                                        {Feature::Ruins, 10},
                                        {Feature::Arch, 20}}) {
    const ColumnPos beside = columnOf(placeOf(generator, feature));
    for (const int stride : {2, 8, 16, 32}) {
      float tallest = 0;
      for (const SurfaceColumn& column :
           surveyOf(generator, widened({beside, stride, 1, 1}, 64 / stride)))
        if (feature == Feature::GiantTree || isOpaque(column.cover))
          tallest = std::max(tallest, static_cast<float>(column.coverTop) - column.ground);
      EXPECT_GT(tallest, height) << nameOf(feature) << " at stride " << stride;
    }
  }
}

TEST(Generator, RaisesPeaksOf250To380BlocksAndKeepsThemInTheWorld) {
  for (const int seed : {21, 22, 23}) {
    const auto survey = surveyOf(Generator{Seed{seed}}, widened({{}, 48, 0, 0}, 170));
    const float peak = std::ranges::max(survey, {}, &SurfaceColumn::ground).ground - kSeaLevel;
    EXPECT_GT(peak, 250);
    EXPECT_LT(peak, 380);
  }
}

TEST(Locate, FindsEveryNameNearADrySpawnOnFiftySeeds) {
  Random random{Key{50}};
  for (int round = 0; round < 50; ++round) {
    const Generator generator{Seed{static_cast<std::int64_t>(random.key().bits)}};
    SCOPED_TRACE(generator.seed().value);
    Area area{generator};
    const BlockPos spawn = generator.spawn().feet;
    EXPECT_TRUE(area.canStandAt(spawn));
    EXPECT_EQ(generator.biomeAt(columnOf(spawn)), Biome::Meadow);
    for (const Destination& destination : allDestinations()) {
      SCOPED_TRACE(nameOf(destination));
      const BlockPos feet = placeOf(generator, destination, columnOf(spawn));
      EXPECT_LT(glm::length(offset(columnOf(spawn), columnOf(feet))), 10'000);
      EXPECT_TRUE(area.canStandAt(feet));
      if (const Biome* biome = std::get_if<Biome>(&destination)) {
        const auto around = columnsOf(widened({columnOf(feet), 6, 1, 1}, 7));
        EXPECT_TRUE(std::ranges::any_of(
            around, [&](ColumnPos column) { return generator.biomeAt(column) == *biome; }));
      }
    }
  }
}

TEST(Locate, KnowsNamesHoweverTheyAreWritten) {
  for (const Destination& destination : allDestinations())
    EXPECT_EQ(destinationNamed(nameOf(destination)), destination);
  EXPECT_EQ(destinationNamed("Stone circles"), Destination{Feature::StoneCircle});
  EXPECT_EQ(destinationNamed("mountain"), Destination{Biome::Mountains});
  EXPECT_EQ(destinationNamed("caver"), std::nullopt);
  EXPECT_EQ(destinationNamed(""), std::nullopt);
}

TEST(PlanCache, ForgetsTheLeastRecentlyUsedButNotUnderItsHolder) {
  const PlanCache<int> cache{2};
  int made = 0;
  const auto get = [&](int x) { return cache.get({x, 0}, [&] { return ++made; }); };
  get(0);
  const auto held = get(1);
  get(0);
  get(2);
  EXPECT_EQ(*get(0), 1);
  EXPECT_EQ(*get(1), 4);
  EXPECT_EQ(*held, 2);
}

}  // namespace
}  // namespace farfell
