#include "terrain/streamer.h"

#include <gtest/gtest.h>

#include <glm/trigonometric.hpp>

#include "core/hash.h"
#include "support/building.h"
#include "terrain/cross_fade.h"

namespace farfell {
namespace {

constexpr Quality kSmall{.view = 512, .detail = 40, .tileDistance = 1, .reliefCells = 32};

/// How many pieces cover a column.
int coverOf(std::span<const Piece> pieces, ColumnPos column) {
  return static_cast<int>(std::ranges::count_if(pieces, [&](const Piece& piece) {
    return TilePos::of(ChunkPos::of(column), piece.area().level) == piece.area();
  }));
}

/// Checks a spiral of columns out to a radius.
void expectCoveredOnce(std::span<const Piece> pieces, const glm::dvec2& centre, double radius) {
  for (int n = 0; n < 200; ++n) {
    const glm::ivec2 at =
        centre + glm::dvec2{std::cos(n), std::sin(n)} * radius * std::pow(n / 200.0, 3);
    ASSERT_EQ(coverOf(pieces, {at.x, at.y}), 1) << at.x << "," << at.y;
  }
}

TEST(TileTree, CoversTheViewOnceWhicheverTilesAreReady) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const Quality quality = Quality::of(static_cast<Preset>(seed % 3));
    const glm::dvec2 centre{static_cast<double>(hashOf(seed, 0) % 40'000) - 2e4,
                            static_cast<double>(hashOf(seed, 1) % 40'000) - 1e7};
    const TileTree tree{quality, centre};
    const auto ready = [&](TilePos tile) {
      return tile.level == tree.topLevel() || hashOf(seed, tile.key()) % 4 != 0;
    };
    expectCoveredOnce(tree.cover(ready), centre, quality.view);
  }
}

TEST(TileTree, PresetsKeepTheirPromises) {
  struct Promise {
    Preset preset;
    int view, detail;
    double screenHeight, cellPixels;
  };
  for (const Promise& promise :
       {Promise{Preset::Low, 8192, 64, 720, 16}, Promise{Preset::Medium, 8192, 192, 720, 6},
        Promise{Preset::High, 16'384, 384, 1080, 4}}) {
    const Quality quality = Quality::of(promise.preset);
    EXPECT_EQ(quality.view, promise.view);
    const glm::dvec2 centre{-1234.5, 77};
    const double focalLength = promise.screenHeight / 2 / std::tan(glm::radians(36.0));
    for (const Piece& piece : TileTree{quality, centre}.cover([](TilePos) { return true; })) {
      if (piece.tile.level == 0) continue;
      const double distance = piece.area().distanceFrom(centre) - TileTree::kSlack;
      ASSERT_GE(distance, promise.detail);
      ASSERT_LE(piece.tile.span() / 32.0 / distance * focalLength, promise.cellPixels);
    }
  }
}

TEST(CrossFade, KeepsOneLevelSolidAndTheOtherAGhostWhileDetailChanges) {
  const auto always = [](TilePos) { return true; };
  const std::vector<Piece> before = TileTree{kSmall, {0, 0}}.cover(always);
  const std::vector<Piece> after = TileTree{kSmall, {12, 0}}.cover(always);
  CrossFade fade;
  fade.follow(before, {}, 0, always);
  double opacity = 0;
  double mostOpacity = 0;
  for (int frame = 1; frame < 60; ++frame) {
    fade.follow(after, {}, frame / 100.0, always);
    expectCoveredOnce(fade.solids(), {6, 0}, 400);
    EXPECT_NEAR(fade.ghostOpacity(), std::exchange(opacity, fade.ghostOpacity()), 0.06);
    if (!fade.ghosts().empty()) mostOpacity = std::max(mostOpacity, opacity);
  }
  EXPECT_GT(mostOpacity, 0.9);
  EXPECT_TRUE(std::ranges::equal(fade.solids(), after) && fade.ghosts().empty());

  fade.follow(before, {900, 0, 0}, 0.61, always);
  EXPECT_TRUE(std::ranges::equal(fade.solids(), before) && fade.ghosts().empty());
}

/// A streamer, and the hash of each mesh that it has delivered and not taken back.
struct Viewer {
  explicit Viewer(Terrain& terrain, int threads = 2, Quality quality = kSmall,
                  std::size_t budget = 1 << 30)
      : streamer(terrain, {}, quality, threads, budget) {}

  void step(const glm::dvec3& eye) {
    for (const auto& [tile, mesh] : streamer.update(eye, {0, 0, -1})) {
      meshes.erase(tile.key());
      if (!mesh) continue;
      std::uint64_t& hash = meshes[tile.key()];
      for (const Quad& quad : mesh->blocks.quads)
        for (const Vertex& vertex : quad)
          hash = hashOf(hash, vertex.place, vertex.colour, vertex.light);
    }
  }
  void settle(const glm::dvec3& eye) {
    for (step(eye); !streamer.complete(); step(eye)) streamer.awaitProgress();
  }

  Streamer streamer;
  std::map<std::uint64_t, std::uint64_t> meshes;
};

const glm::dvec3 kOrigin{0, kAloft, 0};

TEST(Streamer, GivesTheSameMeshesForAnyNumberOfWorkers) {
  Terrain first{Seed{3}};
  Terrain second{Seed{3}};
  Viewer one{first, 1};
  Viewer many{second, 7};
  one.settle(kOrigin);
  many.settle({3000, 200, 0});
  many.settle(kOrigin);
  EXPECT_EQ(one.meshes, many.meshes);
}

TEST(Streamer, ALampOnAChunkCornerShowsAtOnceAndEqualsAFullRelight) {
  Terrain terrain{Seed{3}};
  build(terrain, {{-20, kAloft, -20}, {20, kAloft, 20}}, Block::Stone);
  build(terrain, {{-20, kAloft + 4, -20}, {20, kAloft + 4, 20}}, Block::Stone);
  Viewer viewer{terrain};
  viewer.settle(kOrigin);
  const auto unlit = viewer.meshes;

  terrain.apply({{{-1, kAloft + 1, -1}, Block::RedLamp}});
  viewer.step(kOrigin);
  Viewer fresh{terrain};
  fresh.settle(kOrigin);
  for (int n = 0; n < 4; ++n) {
    const std::uint64_t key = TilePos{0, -(n & 1), -(n >> 1)}.key();
    EXPECT_NE(viewer.meshes.at(key), unlit.at(key));
    EXPECT_EQ(viewer.meshes.at(key), fresh.meshes.at(key));
  }

  terrain.apply({{{-1, kAloft + 1, -1}, Block::Air}});
  viewer.settle(kOrigin);
  EXPECT_EQ(viewer.meshes, unlit);
}

TEST(Streamer, ResultsThatAnEditOvertookAreDropped) {
  Terrain terrain{Seed{3}};
  Viewer viewer{terrain};
  for (int n = 0; n < 40; ++n) {
    viewer.step(kOrigin);
    build(terrain, {{-40 + 2 * n, kAloft, -40}, {-40 + 2 * n, kAloft + n % 5, 40}}, Block::Bricks);
  }
  viewer.settle(kOrigin);
  Viewer fresh{terrain};
  fresh.settle(kOrigin);
  EXPECT_EQ(viewer.meshes, fresh.meshes);
}

TEST(Streamer, FreesWhatIsLeftBehindButNotEdits) {
  Terrain terrain{Seed{3}};
  Viewer viewer{terrain};
  for (const int at : {-1, -16, -17, -32, -33}) terrain.apply({{{at, kAloft, at}, Block::Glass}});
  viewer.settle(kOrigin);
  const Streamer::Load atFirst = viewer.streamer.load();
  for (int x = 0; x <= 3000; x += 100) viewer.settle({x, 200, 0});
  EXPECT_LT(viewer.streamer.load().chunks, 2 * atFirst.chunks);
  EXPECT_LT(viewer.meshes.size(), 2 * atFirst.tiles);
  EXPECT_FALSE(terrain.find({1, 1}));
  viewer.settle(kOrigin);
  for (const int at : {-1, -16, -17, -32, -33})
    EXPECT_EQ(terrain.peek({at, kAloft, at}), Block::Glass);
}

TEST(Streamer, DrawsABuildInFullFarPastTheDetailDistance) {
  Terrain terrain{Seed{3}};
  Viewer viewer{terrain};
  viewer.settle(kOrigin);
  const ChunkPos far{9, -5};
  const auto isChunk = [&](const Piece& piece) { return piece.tile == TilePos::of(far); };
  EXPECT_FALSE(std::ranges::any_of(viewer.streamer.pieces(), isChunk));
  terrain.apply({{far.origin() + BlockPos{0, kAloft, 0}, Block::Bricks}});
  viewer.settle(kOrigin);
  EXPECT_TRUE(std::ranges::any_of(viewer.streamer.pieces(), isChunk));
  expectCoveredOnce(viewer.streamer.pieces(), {kOrigin.x, kOrigin.z}, 0.85 * kSmall.view);
}

TEST(Streamer, LeavesNoVoidAtAnySpeed) {
  Terrain terrain{Seed{3}};
  Viewer viewer{terrain};
  glm::dvec3 eye = kOrigin;
  for (const double stride : {0.0, 1e6, 3.0, 30.0, 30.0, 300.0, 300.0, 300.0, -2e7}) {
    eye.x += stride;
    viewer.step(eye);
    expectCoveredOnce(viewer.streamer.pieces(), {eye.x, eye.z}, 0.85 * kSmall.view);
    for (const Piece& piece : viewer.streamer.pieces())
      ASSERT_TRUE(viewer.meshes.contains(piece.tile.key()));
  }
}

TEST(Streamer, GivesUpDetailToStayInItsBudget) {
  Quality quality = kSmall;
  quality.detail = 256;
  Terrain roomy{Seed{3}};
  Viewer unlimited{roomy, 2, quality};
  unlimited.settle(kOrigin);
  const std::size_t budget = unlimited.streamer.load().bytes / 2;

  Terrain terrain{Seed{3}};
  Viewer viewer{terrain, 2, quality, budget};
  for (int frame = 0; frame < 30; ++frame) viewer.settle(kOrigin);
  EXPECT_LE(viewer.streamer.load().bytes, budget);
  expectCoveredOnce(viewer.streamer.pieces(), {0, 0}, quality.view);
}

}  // namespace
}  // namespace farfell
