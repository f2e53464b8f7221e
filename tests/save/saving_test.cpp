#include <thread>

#include "game/world_shelf.h"
#include "save/sky_world.h"
#include "support/blocks.h"

namespace farfell {
namespace {

using namespace std::chrono_literals;
using std::filesystem::perms;

bool put(OpenWorld& world, int spot, Block block) {
  return terrainOf(world).apply({{kSpots[spot], block}});
}
void freeAll(Terrain& terrain) {
  terrain.keepOnly([](ChunkPos /*pos*/) { return false; });
}
Block savedAt(const Path& path, int spot) { return reading(path).terrain().at(kSpots[spot]); }

/// Frames go by, at a standstill in time, until the save that is due has ended.
void autosaveAt(OpenWorld& world, OpenWorld::Clock::duration time) {
  do {
    world.autosave(OpenWorld::Clock::time_point{1h + time});
    std::this_thread::yield();
  } while (world.saving());
}

class Saving : public Scratch {
 protected:
  /// Gold at the first two spots.
  void buildAndQuit() {
    OpenWorld world{path, aloft()};
    put(world, 0, Block::GoldBlock);
    put(world, 1, Block::GoldBlock);
  }
};

TEST_F(Saving, EverythingComesBackFromOneFile) {
  const std::vector<Waypoint> waypoints{{"'); DROP TABLE chunks; --", {1, 2, -3}}, {"", {4, 5, 6}}};
  PlayerRecord player;
  std::uint64_t chunk = 0;
  {
    OpenWorld world{path, aloft()};
    put(world, 1, Block::RedLamp);
    world.game().hold(named("oak_stairs"));
    world.game().setTime({14.5, 3});
    world.game().advance(0.5, {.held = {Action::Forward}, .yaw = 33, .pitch = -12, .slots = 2});
    world.rename("Müsli");
    world.setWaypoints(waypoints);
    world.setThumbnail({1, 0, 2});
    EXPECT_EQ(world.flush(), std::nullopt);
    player = world.game().record();
    chunk = hashOfChunk(*terrainOf(world).load(ChunkPos::of(kSpots[1])));
  }
  EXPECT_EQ(fileCount(), 1);
  copy_file(path, folder / "copy");
  OpenWorld world{folder / "copy", {}};
  EXPECT_EQ(world.seed(), Seed{7});
  EXPECT_EQ(world.game().record(), player);
  EXPECT_EQ(world.name(), "Müsli");
  EXPECT_EQ(world.waypoints(), waypoints);
  EXPECT_EQ(WorldFile{path}.thumbnail(), (Bytes{1, 0, 2}));
  EXPECT_EQ(terrainOf(world).find(ChunkPos::of(kSpots[1])), nullptr);
  EXPECT_EQ(hashOfChunk(*terrainOf(world).load(ChunkPos::of(kSpots[1]))), chunk);
}

TEST_F(Saving, WhatIsAskedForOverridesWhatWasSaved) {
  buildAndQuit();
  OpenWorld world{path, {.look = Look{90, 10}, .time = TimeOfDay{23}}};
  EXPECT_EQ(world.game().player().body().feet, (glm::dvec3{8.5, kSky, 8.5}));
  EXPECT_EQ(world.game().player().look.yaw, 90);
  EXPECT_EQ(world.game().time().hours, 23);
}

TEST_F(Saving, HappensUnaskedWithinTwoSeconds) {
  OpenWorld world{path, aloft()};
  autosaveAt(world, 0s);
  put(world, 0, Block::Bricks);
  autosaveAt(world, 1s);
  EXPECT_EQ(savedAt(path, 0), Block::Bricks);
  world.game().face({45, 0});
  autosaveAt(world, 3s);
  EXPECT_EQ(reading(path).player().look.yaw, 45);

  const std::string idle = contentOf(path);
  world.game().advance(1, {});
  autosaveAt(world, 10s);
  EXPECT_TRUE(contentOf(path) == idle);
}

TEST_F(Saving, AChunkThatIsFreedKeepsItsLastEdit) {
  OpenWorld world{path, aloft()};
  Terrain& terrain = terrainOf(world);
  put(world, 0, Block::Bricks);
  world.autosave(OpenWorld::Clock::time_point{1h});
  put(world, 0, Block::Glass);  // While that save is on its way.
  autosaveAt(world, 0s);
  freeAll(terrain);
  EXPECT_EQ(terrain.at(kSpots[0]), Block::Glass);

  autosaveAt(world, 1s);
  freeAll(terrain);
  EXPECT_EQ(terrain.chunkCount(), 0);
  EXPECT_EQ(terrain.chunkBytes(), 0);
  EXPECT_EQ(terrain.at(kSpots[0]), Block::Glass);
}

TEST_F(Saving, ASlowJobCannotBringBackAnOlderChunk) {
  buildAndQuit();
  OpenWorld world{path, {}};
  for (const int spot : {1, 2}) {
    Terrain::Arrival late = terrainOf(world).fetchJob(ChunkPos::of(kSpots[spot]))();
    put(world, spot, Block::Glass);
    ASSERT_EQ(world.flush(), std::nullopt);
    freeAll(terrainOf(world));
    terrainOf(world).adopt(std::move(late));
    EXPECT_EQ(terrainOf(world).at(kSpots[spot]), Block::Glass);
  }
}

/// Two far cells and a near one, in the middle of a platform.
std::vector<int> platformFromAfar(const Terrain& terrain) {
  std::vector<int> tops;
  for (const int stride : {2, 16, 64}) {
    const Grid grid{{1024 + stride / 2, 1024 + stride / 2}, stride, 1, 1};
    SurfaceColumn cell;
    overlayEdits(terrain.editsAround(grid), grid, {&cell, 1});
    tops.push_back(cell.cover == Block::Bricks ? cell.coverTop : 0);
  }
  return tops;
}

TEST_F(Saving, AFarBuildShowsFromItsSummariesWhichCanBeRebuilt) {
  const std::vector<int> expected(3, kSky + 1);
  {
    OpenWorld world{path, aloft()};
    ChangeSet platform;
    BlockBox{{1024, kSky, 1024}, {1063, kSky, 1063}}.forEach([&](const BlockPos& pos) {
      platform.push_back({pos, Block::Bricks});
    });
    terrainOf(world).apply(platform);
    EXPECT_EQ(platformFromAfar(terrainOf(world)), expected);
  }
  const Path hollow = folder / "hollow";
  copy_file(path, hollow);
  sql(hollow, "UPDATE chunks SET blocks = x''");
  EXPECT_EQ(platformFromAfar(reading(hollow).terrain()), expected);

  const std::string all =
      "SELECT group_concat(hex(coarse) || hex(fine)) FROM (SELECT * FROM summaries ORDER BY x, z)";
  const std::string summaries = sql(path, all);
  sql(path, "DELETE FROM summaries WHERE x = 32; UPDATE summaries SET coarse = x'00', fine = NULL");
  const std::string before = contentOf(path);
  EXPECT_EQ(platformFromAfar(reading(path).terrain()), expected);
  EXPECT_TRUE(contentOf(path) == before);
  EXPECT_EQ(platformFromAfar(OpenWorld{path, {}}.game().terrain()), expected);
  EXPECT_EQ(sql(path, all), summaries);
}

TEST_F(Saving, AFullDiskLosesNothingWhereverItStrikes) {
  buildAndQuit();
  OpenWorld world{path, {}};
  put(world, 0, Block::Glass);
  put(world, 2, Block::Glass);
  int failures = 0;
  for (auto time = 0s;; time += 2s, ++failures) {
    {
      const FaultyDisk disk{[left = failures]() mutable { return left-- <= 0; }};
      autosaveAt(world, time);
    }
    if (!world.trouble()) break;
    ASSERT_TRUE(says(world.trouble(), "is full"));
    ASSERT_EQ(savedAt(path, 0), Block::GoldBlock);
    freeAll(terrainOf(world));
    ASSERT_EQ(terrainOf(world).at(kSpots[1]), Block::GoldBlock);
  }
  EXPECT_GT(failures, 10);
  EXPECT_EQ(savedAt(path, 0), Block::Glass);
  EXPECT_EQ(savedAt(path, 2), Block::Glass);
}

TEST_F(Saving, AFullDiskLeavesNoHalfMadeWorld) {
  OpenWorld world{path, aloft()};
  const FaultyDisk disk{[] { return true; }};
  EXPECT_TRUE(says(failureOf([&] { OpenWorld{folder / "new", aloft()}; }), "is full"));
  EXPECT_TRUE(says(failureOf([&] { world.saveAs(folder / "new"); }), "is full"));
  EXPECT_EQ(world.path(), path);
  EXPECT_EQ(fileCount(), 1);
  put(world, 0, Block::Glass);
  EXPECT_TRUE(says(world.flush(), "is full"));
}

TEST_F(Saving, AReadOnlyWorldIsReportedAndTriedAgain) {
  buildAndQuit();
  permissions(path, perms::owner_read);
  const std::string before = contentOf(path);
  OpenWorld world{path, {}};
  EXPECT_TRUE(says(world.trouble(), "read-only"));
  put(world, 0, Block::Glass);
  EXPECT_TRUE(says(world.flush(), "read-only"));
  EXPECT_TRUE(contentOf(path) == before);

  permissions(path, perms::owner_read | perms::owner_write);
  autosaveAt(world, 2s);
  EXPECT_EQ(world.trouble(), std::nullopt);
  EXPECT_EQ(savedAt(path, 0), Block::Glass);
}

TEST_F(Saving, ARetryNeverOverwritesWhatAnotherGameSavedMeanwhile) {
  buildAndQuit();
  permissions(path, perms::owner_read);
  OpenWorld waiting{path, {}};
  put(waiting, 0, Block::Glass);
  permissions(path, perms::owner_read | perms::owner_write);
  ASSERT_EQ((OpenWorld{path, {}}.flush()), std::nullopt);
  EXPECT_TRUE(says(waiting.flush(), "changed by another game"));
  EXPECT_EQ(savedAt(path, 0), Block::GoldBlock);
}

TEST_F(Saving, ElsewhereTakesTheWholeWorldEvenIfItsFileIsGone) {
  buildAndQuit();
  OpenWorld world{path, {}};
  put(world, 2, Block::Glass);
  std::ofstream{folder / "taken"} << "mine";
  EXPECT_TRUE(says(failureOf([&] { world.saveAs(folder / "taken"); }), "exists already"));
  EXPECT_EQ(contentOf(folder / "taken"), "mine");

  remove(path);
  EXPECT_TRUE(says(world.flush(), "moved or deleted"));
  world.saveAs(folder / "new");
  EXPECT_EQ(world.trouble(), std::nullopt);
  EXPECT_EQ(savedAt(folder / "new", 1), Block::GoldBlock);
  EXPECT_EQ(savedAt(folder / "new", 2), Block::Glass);
  put(world, 1, Block::Bricks);
  EXPECT_EQ(world.flush(), std::nullopt);
  EXPECT_EQ(savedAt(folder / "new", 1), Block::Bricks);
  EXPECT_TRUE(says(failureOf([&] { OpenWorld{folder / "new", {}}; }), "already open"));
}

TEST_F(Saving, ElsewhereSalvagesAFileWhosePagesAreDamaged) {
  buildAndQuit();
  const int page =
      std::stoi(sql(path, "SELECT rootpage FROM sqlite_schema WHERE name = 'summaries'"));
  std::fstream{path}.seekp((page - 1) * 4096) << std::string(4096, 'x');
  OpenWorld world{path, {}};
  put(world, 2, Block::Glass);
  EXPECT_TRUE(says(world.flush(), "is damaged"));
  world.saveAs(folder / "new");
  EXPECT_EQ(sql(folder / "new", "PRAGMA integrity_check"), "ok");
  EXPECT_EQ(savedAt(folder / "new", 1), Block::GoldBlock);
  EXPECT_EQ(savedAt(folder / "new", 2), Block::Glass);
}

TEST_F(Saving, WithNobodyToAskTheWorldIsRescuedToTheShelf) {
  buildAndQuit();
  const WorldShelf shelf{folder / "home"};
  OpenWorld world{path, {}};
  permissions(path, perms::owner_read);
  put(world, 2, Block::Glass);
  EXPECT_TRUE(says(failureOf([&] { world.flushOrRescue(shelf); }), "world-rescued.farfell"));
  EXPECT_EQ(savedAt(shelf.resume(), 1), Block::GoldBlock);
  EXPECT_EQ(savedAt(shelf.resume(), 2), Block::Glass);
}

TEST_F(Saving, AnOpenWorldIsRefusedUnderAnyName) {
  const OpenWorld world{path, aloft()};
  create_hard_link(path, folder / "alias");
  for (const Path& name : {path, folder / "alias", path})
    EXPECT_TRUE(says(failureOf([&] { OpenWorld{name, {}}; }), "already open"));
  EXPECT_TRUE(says(failureOf([&] { WorldShelf::rename(path, "x"); }), "already open"));
  EXPECT_TRUE(says(failureOf([&] { WorldShelf::moveToTrash(path); }), "already open"));
}

TEST_F(Saving, ADamagedChunkIsReportedAndKept) {
  buildAndQuit();
  sql(path, "UPDATE chunks SET blocks = substr(blocks, 1, 99) WHERE x = -1");
  const std::string damaged = sql(path, "SELECT hex(blocks) FROM chunks WHERE x = -1");
  OpenWorld world{path, {}};
  EXPECT_FALSE(terrainOf(world).apply({{kSpots[0], Block::Glass}, {kSpots[1], Block::Glass}}));
  EXPECT_EQ(terrainOf(world).at(kSpots[0]), Block::GoldBlock);
  EXPECT_TRUE(says(world.trouble(), "from -32,0 to -1,31"));
  EXPECT_TRUE(put(world, 0, Block::Glass));
  EXPECT_EQ(world.flush(), std::nullopt);
  EXPECT_EQ(sql(path, "SELECT hex(blocks) FROM chunks WHERE x = -1"), damaged);

  terrainOf(world).abandonDamaged();
  EXPECT_EQ(world.trouble(), std::nullopt);
  for (const Block block : {Block::Glass, Block::Bricks}) {
    EXPECT_TRUE(put(world, 1, block));
    EXPECT_EQ(world.flush(), std::nullopt);
  }
  EXPECT_EQ(savedAt(path, 1), Block::Bricks);
  EXPECT_EQ(sql(path, "SELECT hex(blocks) FROM damaged_chunks"), damaged);
}

TEST_F(Saving, LandThatCanBeReadAgainIsNotGivenUp) {
  buildAndQuit();
  const Block built = savedAt(path, 1);
  OpenWorld world{path, {}};
  terrainOf(world).keepOnly([](ChunkPos) { return false; });
  sql(path, "ALTER TABLE chunks RENAME TO away");
  EXPECT_NE(terrainOf(world).at(kSpots[1]), built);
  sql(path, "ALTER TABLE away RENAME TO chunks");
  terrainOf(world).abandonDamaged();
  EXPECT_EQ(terrainOf(world).at(kSpots[1]), built);
}

TEST_F(Saving, WhatCannotBePlayedIsRefusedUntouched) {
  buildAndQuit();
  const Path other = folder / "other.farfell";
  const auto expectRefusal = [&](std::string_view words, const Start& start = {}) {
    const std::string before = contentOf(other);
    EXPECT_TRUE(says(failureOf([&] { OpenWorld{other, start}; }), words));
    EXPECT_TRUE(contentOf(other) == before) << words;
    EXPECT_EQ(fileCount(), 2) << words;
    copy_file(path, other, std::filesystem::copy_options::overwrite_existing);
  };
  sql(other, "PRAGMA journal_mode = WAL; CREATE TABLE world (name)");
  expectRefusal("not a Farfell world");
  std::ofstream{other} << "A letter to a friend.";
  expectRefusal("not a Farfell world");
  resize_file(other, 0);
  expectRefusal("not a Farfell world");
  resize_file(other, 5000);
  expectRefusal("is damaged");
  sql(other, "PRAGMA user_version = 3");
  expectRefusal("newer Farfell");
  sql(other, "UPDATE world SET generator = 999");
  expectRefusal("version 999 of the land generator");
  expectRefusal("has seed 7, not 8", {.seed = Seed{8}});
}

}  // namespace
}  // namespace farfell
