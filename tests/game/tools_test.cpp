#include <gtest/gtest.h>

#include "edit/plot.h"
#include "game/game.h"
#include "game/toolbox.h"

namespace farfell {
namespace {

using namespace std::chrono_literals;

/// A builder who hovers over a lawn in the sky and faces north, with bricks in hand.
class Tools : public testing::Test {
 protected:
  static constexpr int kLawn = kAloft - 30;
  static constexpr BlockBox kYard{{-30, kLawn - 10, -40}, {30, kWorldHeight - 1, 20}};

  Tools() {
    build(game.terrain(), {kYard.min, {kYard.max.x, kLawn, kYard.max.z}}, Block::GrassBlock);
    game.hold(Block::Bricks);
  }

  /// At the top of the lawn there.
  void aim(int x, int z) {
    game.face(Look::along(glm::dvec3{x + 0.5, kLawn + 1, z + 0.5} - game.eye()));
    play({});
  }
  void play(const Input& input) {
    game.advance(kTick, input);
    game.tend(20s);
    game.advance(kTick, {});
  }
  void click(Action button = Action::Place) { play({.pressed = {button}}); }
  void press(Order order) { play({.orders = {order}}); }
  void take(ToolKind kind) { game.toolbox().take(kind), play({}); }
  Block at(int x, int y, int z) { return game.terrain().at({x, kLawn + y, z}); }
  Volume yard() { return copyOf(game.terrain(), kYard); }

  /// The box around all that differs from before.
  BlockBox changeSince(const Volume& before) {
    const Volume after = yard();
    BlockBox changed{before.size(), BlockPos{0}};
    before.box().forEach([&](const BlockPos& pos) {
      if (before[pos] != after[pos]) changed = changed.with({pos, pos});
    });
    return changed.moved(kYard.min);
  }
  BlockBox ghostBox() const {
    const Preview& preview = game.preview();
    BlockBox box{BlockPos{1 << 20}, BlockPos{-(1 << 20)}};
    for (const Ghost::Side& side : preview.ghost->sides)
      box = box.with({glm::floor(side.low), glm::ceil(side.high) - 1.F});
    return box.moved(preview.corner);
  }
  static Cargo pillar() {
    return {"Import", std::make_shared<const Volume>(BlockPos{1, 3, 1}, Block::GoldBlock)};
  }

  Game game{{.seed = Seed{1}, .at = Position{0.5, kLawn + 4, 10.5}, .flying = true}};
};

TEST_F(Tools, EachBuildsWhereItsGhostIsAsOneStep) {
  using enum ToolKind;
  const Volume before = yard();
  for (const ToolKind kind : {Line, Sphere, Cylinder, Raise, Lower, Paint, Tree, Paste}) {
    SCOPED_TRACE(static_cast<int>(kind));
    if (kind == Paste) game.toolbox().carry(pillar());
    take(kind);
    aim(-6, -3);
    if (kind == Line) click();
    aim(2, -10);
    ASSERT_NE(game.preview().ghost, nullptr);
    EXPECT_FALSE(game.hint().uses.empty());
    const BlockBox shown = ghostBox();
    click();
    // Roots, and the soil under new turf, are not shown.
    const auto aboveGround = [](const BlockBox& box) {
      return box.within({{kYard.min.x, kLawn, kYard.min.z}, kYard.max});
    };
    EXPECT_EQ(aboveGround(changeSince(before)).max, aboveGround(shown).max);
    EXPECT_EQ(changeSince(before).min.x, shown.min.x);
    press(Order::Undo);
    ASSERT_EQ(yard(), before);
  }
}

TEST_F(Tools, TheyReachAsFarAsTheTeleport) {
  game.moveTo({0.5, kLawn + 30, 180.5});
  take(ToolKind::Cylinder);
  aim(0, -10);
  click();
  EXPECT_EQ(at(0, 1, -10), Block::Bricks);
}

TEST_F(Tools, ASelectionIsAdjustedFilledCutAndPastedTurned) {
  press(Order::Select);
  aim(-1, 0), click(), aim(1, 0), click();
  aim(0, -10);
  press(Order::Taller);
  press(Order::Grow);
  EXPECT_EQ(game.toolbox().selection(), (BlockBox{{-1, kLawn, -1}, {1, kLawn + 1, 0}}));
  game.hold(named("oak_stairs"));
  press(Order::Fill);
  EXPECT_EQ(poseOf(at(1, 1, -1)).facing, Face::North);
  press(Order::Cut);
  game.tend(20s);
  EXPECT_EQ(at(1, 1, -1), Block::Air);

  const Volume before = yard();
  press(Order::Paste);
  press(Order::Rotate);
  click();
  const BlockBox pasted = changeSince(before);
  EXPECT_EQ(pasted.size(), BlockPos(2, 2, 3));
  EXPECT_EQ(poseOf(game.terrain().at(pasted.max)).facing, Face::East);
  EXPECT_EQ(game.toolbox().kind(), ToolKind::Paste);
}

TEST_F(Tools, RopesGoWithTheBlocksThatHoldBothTheirEnds) {
  const RopePlan bridge{{{-3, kLawn, 0}, Face::Up}, {{{3, kLawn, 0}, Face::East}}, 9};
  const RopePlan stay{bridge.from, {{{-9, kLawn, 0}, Face::Up}}, 9};
  game.editor().setRopes("Tie", {bridge, stay});
  press(Order::Select);
  aim(-3, 0), click(), aim(3, -1), click();
  press(Order::Cut);
  game.tend(20s);
  EXPECT_EQ(game.editor().ropes(), std::vector{stay});

  press(Order::Paste);
  press(Order::Rotate);
  aim(10, -10);
  const BlockPos corner = game.preview().corner;
  click();
  const RopePlan pasted{
      {corner + BlockPos{0, 0, 0}, Face::Up}, {{corner + BlockPos{0, 0, 6}, Face::South}}, 9};
  EXPECT_EQ(game.editor().ropes(), (std::vector{stay, pasted}));
  press(Order::Undo), press(Order::Undo);
  EXPECT_EQ(game.editor().ropes(), (std::vector{bridge, stay}));
}

TEST_F(Tools, TheSameRopeIsPastedOnceButTiedAsOftenAsAsked) {
  Cargo roped = pillar();
  roped.ropes = {RopePlan{{{0, 2, 0}, Face::East}}};
  for (int n = 0; n < 2; ++n) unload(game.editor(), roped, {20, kLawn + 1, 0}), game.tend(20s);
  EXPECT_EQ(game.editor().ropes().size(), 1);
  EXPECT_EQ(game.editor().history().count(Way::Back), 1);

  take(ToolKind::Rope);
  for (int n = 0; n < 2; ++n) aim(-3, 0), click(), aim(3, 0), click();
  EXPECT_EQ(game.editor().ropes().size(), 3);
  EXPECT_EQ(game.editor().history().count(Way::Back), 3);
}

TEST_F(Tools, AnImportIsPlacedOnceHoweverLongTheClickAndCanBeHadAgain) {
  const Volume before = yard();
  game.toolbox().carry(pillar());
  aim(0, 7);
  game.advance(kTick, {.held = {Action::Place}, .pressed = {Action::Place}});
  game.tend(20s);
  for (int tick = 0; tick < 60; ++tick) game.advance(kTick, {.held = {Action::Place}});
  EXPECT_EQ(changeSince(before), (BlockBox{{0, kLawn + 1, 7}, {0, kLawn + 3, 7}}));
  EXPECT_EQ(game.preview().ghost, nullptr);

  press(Order::Paste);
  aim(5, 0);
  click();
  EXPECT_EQ(at(5, 3, 0), Block::GoldBlock);
}

TEST_F(Tools, ARopeIsTiedAndUndoneAndCancelDropsHalfOfOne) {
  take(ToolKind::Rope);
  aim(-5, 0), click();
  press(Order::Cancel);
  aim(-3, 0), click(), aim(3, 0), click();
  ASSERT_EQ(game.editor().ropes().size(), 1);
  EXPECT_EQ(game.editor().ropes()[0].from.block, BlockPos(-3, kLawn, 0));
  press(Order::Undo);
  EXPECT_TRUE(game.editor().ropes().empty());
  press(Order::Cancel);
  EXPECT_EQ(game.toolbox().kind(), ToolKind::Hand);
}

}  // namespace
}  // namespace farfell
