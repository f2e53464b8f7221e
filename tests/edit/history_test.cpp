#include <gtest/gtest.h>

#include <QTemporaryDir>

#include "edit/plot.h"
#include "game/open_world.h"
#include "save/history_tables.h"
#include "save/world_file.h"

namespace farfell {
namespace {

/// A saved world that can be closed and opened again. Its edits lie on the land around the spawn.
class Sitting {
 public:
  Sitting() { restart(); }

  void restart() {
    if (world_) {
      ASSERT_FALSE(world_->flush());
    }
    world_.reset();
    world_.emplace(path(), Start{.seed = Seed{11}});
    for (const ChunkPos pos : chunksUnder(area())) terrain().load(pos);
  }
  Path path() const { return folder_.filePath("test.farfell").toStdString(); }
  OpenWorld& world() { return *world_; }
  Terrain& terrain() { return world_->game().terrain(); }
  Editor& editor() { return world_->game().editor(); }
  BlockBox area() const { return BlockBox{middle, middle}.grown(30); }

  void travel(Way way) {
    editor().travel(way);
    finish(editor());
  }
  /// Of the blocks, the ropes and the flow that is still to come.
  std::uint64_t hash() {
    std::uint64_t hash = editor().ropes().size();
    for (const RopePlan& rope : editor().ropes())
      hash = hashOf(hash, rope.from.block.x, rope.style.sides);
    for (const auto& [section, bits] : editor().flow().cells())
      for (const RowBits row : bits) hash = hash * 31 + row;
    const Volume blocks = copyOf(terrain(), area());
    for (const Block block : blocks.cells()) hash = hash * 31 + indexOf(block);
    return hash;
  }

  void editAtRandom(std::uint64_t chance) {
    const auto roll = [&](int count) {
      return static_cast<int>((chance = scramble(chance + 1)) % count);
    };
    const auto place = [&] { return middle + BlockPos{roll(21) - 10, roll(7) - 3, roll(21) - 10}; };
    const auto block = [&] {
      constexpr std::array kOften{Block::Water, Block::Water, Block::Lava, Block::Air, Block::Air};
      return roll(2) == 0 ? kOften[roll(kOften.size())] : anyBlock(chance);
    };
    switch (roll(8)) {
      case 0: editor().start("Fill", fill(BlockBox::spanning(place(), place()), block())); break;
      case 1: editor().start("Sphere", sphere(place(), 1 + roll(5), block(), roll(2) == 0)); break;
      case 2: {
        std::vector<RopePlan> ropes = editor().ropes();
        ropes.push_back({.from = {place()}, .style = {.sides = 3 + roll(9)}});
        editor().setRopes("Rope", ropes);
        break;
      }
      case 3: {
        LandPatch::Samples samples{6, 5};
        for (int n = 0; n < 30; ++n)
          samples.levels.push_back(static_cast<std::uint16_t>(n * roll(3)));
        const BlockPos corner = place();
        editor().start("Land", LandPatch{samples}.at({corner.x, corner.z}, corner.y));
        break;
      }
      default: editor().place("Place", {{place(), block()}});
    }
    finish(editor());
  }

  static inline const BlockPos middle = Generator{Seed{11}}.spawn().feet;

 private:
  QTemporaryDir folder_;
  std::optional<OpenWorld> world_;
};

TEST(History, AnyEditsUndoneGiveTheFirstHashAndRedoneTheLast) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    Sitting sitting;
    std::uint64_t chance = seed;
    const auto roll = [&](int count) {
      return static_cast<int>((chance = scramble(chance + 7)) % count);
    };
    const auto interrupt = [&] {
      if (roll(5) == 0) sitting.restart();
      if (roll(3) == 0) {
        ASSERT_FALSE(sitting.world().flush());
      }
    };

    std::vector<std::uint64_t> hashes{sitting.hash()};  // By the number of steps done.
    for (int n = 0; n < 14; ++n) {
      if (roll(4) == 0 && hashes.size() > 1) {
        sitting.travel(Way::Back);
        hashes.pop_back();
        ASSERT_EQ(sitting.hash(), hashes.back());
      } else {
        sitting.editAtRandom(chance);
        hashes.resize(sitting.editor().history().count(Way::Back) + 1);
      }
      for (int ticks = roll(40); ticks > 0; --ticks) sitting.editor().tick();
      hashes.back() = sitting.hash();
      interrupt();
    }
    for (auto hash = hashes.rbegin() + 1; hash != hashes.rend(); ++hash, interrupt()) {
      sitting.travel(Way::Back);
      ASSERT_EQ(sitting.hash(), *hash);
    }
    EXPECT_EQ(hashes.front(), Sitting{}.hash());
    sitting.restart();
    EXPECT_TRUE(WorldFile{sitting.path()}.chunks().empty());
    for (auto hash = hashes.begin() + 1; hash != hashes.end(); ++hash, interrupt()) {
      sitting.travel(Way::Forward);
      ASSERT_EQ(sitting.hash(), *hash);
    }
  }
}

TEST(History, FlowAfterAnUndoKeepsRedoAndIsGoneOnRedo) {
  Plot plot;
  const Volume first = plot.all();
  plot.put(3, 0, 3, Block::Water);
  plot.put(12, 0, 12, Block::Bricks);  // Before anything has flowed.
  const Volume last = plot.all();
  plot.travel(Way::Back);
  EXPECT_GT(settle(plot.editor), 0);
  EXPECT_TRUE(isWater(plot.at(-1, 0, 3)));

  plot.travel(Way::Forward);
  EXPECT_EQ(plot.all(), last);
  settle(plot.editor);
  plot.travel(Way::Back);
  plot.travel(Way::Back);
  EXPECT_EQ(plot.all(), first);
  EXPECT_FALSE(plot.editor.isFlowing());

  plot.put(0, 0, 0, Block::Dirt);
  EXPECT_THROW(plot.travel(Way::Forward), Failure);
}

TEST(History, BringsBackWhatFellWithItsSupport) {
  Plot plot;
  plot.put(0, 0, 0, Block::Reeds);
  plot.put(0, 1, 0, Block::Reeds);
  plot.put(1, 0, 0, named("torch"));
  const Volume before = plot.all();
  plot.paint(fill({{0, kAloft - 1, 0}, {1, kAloft - 1, 0}}, Block::Air));
  EXPECT_EQ(plot.at(0, 1, 0), Block::Air);
  EXPECT_EQ(plot.at(1, 0, 0), Block::Air);
  plot.travel(Way::Back);
  EXPECT_EQ(plot.all(), before);
}

TEST(History, ACancelledJobChangesNothingAndOneTooLargeNeverStarts) {
  Plot plot;
  const Volume before = plot.all();
  plot.editor.start("Fill", fill({{-2000, 400, -2000}, {2000, 420, 2000}}, Block::Bricks));
  EXPECT_FALSE(plot.editor.place("Put", {{{0, kAloft, 0}, Block::Dirt}}));
  plot.editor.cancel();
  EXPECT_EQ(plot.editor.poll(std::chrono::hours{1})->kind, Editor::Outcome::Kind::Cancelled);
  EXPECT_EQ(plot.all(), before);
  EXPECT_EQ(plot.editor.history().count(Way::Back), 0);

  EXPECT_THROW(plot.editor.start("Fill", fill({{0, 0, 0}, {2000, 511, 2000}}, Block::Air)),
               Failure);
  EXPECT_THROW(plot.editor.start("Fill", fill({{0, 0, 0}, {9000, 0, 9000}}, Block::Air)), Failure);
  EXPECT_FALSE(plot.editor.busy());
}

TEST(History, ForgetsItsOldestStepsButNotTheirLand) {
  Sitting sitting;
  const BlockPos corner = Sitting::middle;
  sitting.editor().start("Land", LandPatch{{2, 2, {0, 0, 0, 0}}}.at({corner.x, corner.z}, 300));
  finish(sitting.editor());
  for (int n = 0; n < kMostSteps; ++n) sitting.editor().setRopes("Rope", {});
  ASSERT_FALSE(sitting.world().flush());
  EXPECT_EQ(sitting.editor().history().count(Way::Back), kMostSteps);
  sitting.restart();
  EXPECT_EQ(sitting.editor().history().count(Way::Back), kMostSteps);
  EXPECT_TRUE(isSolid(sitting.terrain().at({corner.x, 300, corner.z})));
}

TEST(History, NeverTakesARopeThatCouldNotBeReadBack) {
  Sitting sitting;
  EXPECT_FALSE(sitting.editor().setRopes("Rope", {{.from = {{kWorldReach + 1, 9, 0}}}}));
  EXPECT_FALSE(sitting.editor().setRopes("Rope", {{.from = {}, .length = 0.5}}));
  const std::vector<RopePlan> utmost{{{kWholeWorld.min}, {{kWholeWorld.max}}, RopePlan::kLongest}};
  EXPECT_TRUE(sitting.editor().setRopes("Rope", utmost));
  sitting.editor().place("Flood",
                         {{kWholeWorld.min + 1, Block::Water}, {kWholeWorld.max, Block::Water}});
  sitting.restart();
  EXPECT_EQ(sitting.editor().ropes(), utmost);
}

TEST(History, KeepsWithinItsSize) {
  Sitting sitting;
  WorldFile file{sitting.path()};
  sitting.world().saveAs(sitting.path().string() + "2");
  const auto write = [&](std::int64_t id, std::int64_t bytes) {
    return file.write({.steps = {{.id = StepId{id}, .title = "Large", .extras = Bytes(bytes)}}});
  };
  EXPECT_EQ(write(1, 1000), StepId{});
  EXPECT_EQ(write(2, kMostHistoryBytes + 1), StepId{1});
  EXPECT_EQ(file.steps().size(), 1);

  file.write({.droppedSteps = {StepId{2}}});
  EXPECT_LT(file_size(file.path()), 1 << 20);
  write(3, 1000), write(4, 1000);
  file.write({.steps = {{StepId{5}, "Undone", false, false, Bytes(kMostHistoryBytes + 1)}}});
  EXPECT_EQ(file.steps().size(), 3);
}

TEST(History, AKeyHeldThroughAJobUndoesOnlyAFewSteps) {
  Plot plot;
  for (int x = 0; x < 10; ++x) plot.put(x, 0, 0, Block::Bricks);
  for (int repeat = 0; repeat < 10; ++repeat) plot.editor.travel(Way::Back);
  while (plot.editor.busy()) finish(plot.editor);
  EXPECT_EQ(plot.editor.history().count(Way::Back), 7);
}

TEST(History, LandReplacesBuildsInItsBoxAndLeavesThoseBesideIt) {
  Plot plot;
  const Volume before = plot.all();
  plot.editor.start("Land", LandPatch{{4, 4, std::vector<std::uint16_t>(16)}}.at({0, 0}, 200));
  finish(plot.editor);
  EXPECT_EQ(plot.at(3, -1, 3), Block::Air);
  EXPECT_EQ(plot.at(4, -1, 3), Block::Stone);
  EXPECT_EQ(plot.terrain.load({0, 0})->highest(3, 3, isSolid), 200);
  plot.travel(Way::Back);
  EXPECT_EQ(plot.all(), before);
}

}  // namespace
}  // namespace farfell
