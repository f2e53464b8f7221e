#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <set>

#include <glm/geometric.hpp>

#include "core/hash.h"
#include "formats/model_files.h"
#include "formats/nearest_block.h"
#include "formats/vanilla.h"
#include "support/blocks.h"

namespace farfell::models {
namespace {

std::string written(auto&& write, const Volume& blocks) {
  Progress progress;
  return std::string{textOf(write(blocks, colours(), progress))};
}

/// Every state that `wanted` accepts, in a row.
Volume statesThat(auto&& wanted) {
  std::vector<Block> states;
  for (std::size_t row = 0; row < kBlockTable.size(); ++row)
    if (wanted(blockInRow(row))) states.push_back(blockInRow(row));
  Volume blocks{{states.size(), 1, 1}};
  std::ranges::copy(states, blocks.cells().begin());
  return blocks;
}

/// The states that Minecraft is given.
std::set<std::string> paletteOf(const std::string& file) {
  std::set<std::string> states;
  Progress progress;
  NbtReader nbt{bytesOf(file), progress};
  const auto into = [&](std::string_view wanted, auto&& visit) {
    nbt.fields([&](const std::string& name) {
      if (name == wanted) visit();
    });
  };
  const auto list = [&] { nbt.fields([&](const std::string& state) { states.insert(state); }); };
  into("Schematic", [&] { into("Blocks", [&] { into("Palette", list); }); });
  return states;
}

std::string unpacked(const std::string& file) {
  Progress progress;
  Unpacker source{bytesOf(file), progress};
  std::string content;
  try {
    while (true) content += textOf(source.take(1));
  } catch (const Failure&) {
    return content;
  }
}

TEST(SchemWriter, AnyBuildComesBackIdentical) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Volume blocks{{*rc::gen::inRange(1, 9), *rc::gen::inRange(1, 9), *rc::gen::inRange(1, 9)}};
    for (Block& block : blocks.cells()) block = anyBlock(seed = scramble(seed + 1));
    const ImportedModel model = read(written(writeSchem, blocks));
    RC_ASSERT(model.blocks == blocks);
    RC_ASSERT(model.substituted.empty());
  }));
  const Volume all = statesThat([](Block) { return true; });
  EXPECT_EQ(read(written(writeSchem, all)).blocks, all);
}

TEST(SchemWriter, StatesThatMinecraftSharesNeedNoMetadata) {
  const Vanilla vanilla{colours()};
  const Volume shared = statesThat([&](Block block) { return vanilla.has(block); });
  const std::string file = written(writeSchem, shared);
  EXPECT_EQ(unpacked(file).find("Farfell"), std::string::npos);
  EXPECT_EQ(read(file).blocks, shared);
}

TEST(SchemWriter, LaysOutVersion3AsWorldEditReadsIt) {
  const std::string fields =
      field(Tag::Int, "Version", big(3, 4)) + field(Tag::Int, "DataVersion", big(4189, 4)) +
      spongeSize({1, 2, 3}) + field(Tag::IntArray, "Offset", big(3, 4) + std::string(12, '\0')) +
      compound("Blocks",
               spongePalette({"minecraft:stone"}) + spongeData(std::string(6, '\0'), "Data"));
  const std::string file = written(writeSchem, Volume{{1, 2, 3}, Block::Stone});
  EXPECT_TRUE(isGzip(bytesOf(file)));
  EXPECT_EQ(unpacked(file), compound("", compound("Schematic", fields)));
}

TEST(SchemWriter, SpellsJoinsAndStandsInForWhatMinecraftLacks) {
  Volume blocks{{3, 3, 2}, Block::Air};
  blocks[{0, 0, 0}] = named("oak_fence");
  blocks[{1, 0, 0}] = Block::Stone;
  blocks[{2, 0, 0}] = named("cobblestone_wall");
  blocks[{0, 1, 0}] = named("oak_stairs[facing=east]");
  blocks[{0, 1, 1}] = named("oak_stairs");
  blocks[{2, 1, 1}] = named("torch[facing=south]");
  blocks[{0, 2, 0}] = Block::OakLeaves;
  blocks[{1, 2, 0}] = paintOf(Rgb::of(colours().side(named("lime_concrete"), {})));
  blocks[{2, 2, 0}] = named("cracked_stone_brick_slab[half=top]");
  EXPECT_EQ(paletteOf(written(writeSchem, blocks)),
            (std::set<std::string>{
                "minecraft:air", "minecraft:stone",
                "minecraft:oak_fence[east=true,north=false,south=false,west=false]",
                "minecraft:cobblestone_wall[east=none,north=none,south=none,up=true,west=low]",
                "minecraft:oak_stairs[facing=east,half=bottom,shape=straight]",
                "minecraft:oak_stairs[facing=north,half=bottom,shape=outer_right]",
                "minecraft:wall_torch[facing=south]", "minecraft:oak_leaves[persistent=true]",
                "minecraft:lime_concrete", "minecraft:stone_brick_slab[type=top]"}));
}

TEST(SchemWriter, MetadataGivesWayWhenAnotherProgramChangesTheBlocks) {
  std::string file = unpacked(written(writeSchem, Volume{{2, 1, 1}, named("bedrock_slab")}));
  const std::size_t start = file.find("minecraft:") - 2;
  file.replace(start, 2 + file[start + 1], counted("minecraft:dirt", 2));
  EXPECT_EQ(read(file).blocks, Volume({2, 1, 1}, Block::Dirt));
}

TEST(SchemWriter, RefusesSidesPastAShort) {
  const Volume longest{{1, 1, 65'535}, Block::Stone};
  EXPECT_EQ(read(written(writeSchem, longest)).blocks, longest);
  EXPECT_THROW(written(writeSchem, Volume{{1, 1, 65'536}}), Failure);
}

TEST(VoxWriter, PaintComesBackIdenticalAcrossSeveralModels) {
  for (const BlockPos size : {BlockPos{3, 4, 5}, {513, 2, 3}, {2, 300, 257}, {256, 1, 600}}) {
    Volume blocks{size};
    for (std::uint64_t chance = 0; Block & block : blocks.cells())
      if ((chance = scramble(chance + 1)) % 3 != 0)
        block = static_cast<Block>(indexOf(Block::Paint) + chance / 3 % 255 * 127);
    blocks.cells().front() = blocks.cells().back() = Block::Paint;
    EXPECT_EQ(read(written(writeVox, blocks)).blocks, blocks);
  }
}

TEST(VoxWriter, KeepsTheShapeOfAnyBlocks) {
  Volume blocks{{700, 2, 1}, Block::Air};
  blocks[{0, 0, 0}] = named("oak_stairs");
  blocks[{699, 1, 0}] = Block::GrassBlock;
  const Volume back = read(written(writeVox, blocks)).blocks;
  EXPECT_EQ(back.size(), blocks.size());
  EXPECT_EQ(back.count(), 2);
  EXPECT_EQ(back.at({699, 1, 0}), paintOf(Rgb::of(colours().top(Block::GrassBlock, {}))));
  EXPECT_THROW(written(writeVox, Volume{{2, 2, 2}, Block::Air}), Failure);
}

TEST(VoxWriter, KeepsEveryColourOfPaintClose) {
  Volume blocks{{32, 32, 32}};
  for (int n = indexOf(Block::Paint); Block & block : blocks.cells())
    block = static_cast<Block>(n++);
  const Volume back = read(written(writeVox, blocks)).blocks;
  double sum = 0;
  blocks.box().forEach([&](const BlockPos& pos) {
    const float error = glm::distance(perceived(colourOfPaint(blocks[pos]).unit()),
                                      perceived(colourOfPaint(back[pos]).unit()));
    EXPECT_LT(error, 0.12);
    sum += error;
  });
  EXPECT_LT(sum / 32'768, 0.035);
}

}  // namespace
}  // namespace farfell::models
