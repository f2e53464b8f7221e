#include <zstd.h>

#include "game/open_world.h"
#include "game/world_shelf.h"
#include "save/blob.h"
#include "save/chunk_codec.h"
#include "save/scratch.h"
#include "save/world_file.h"
#include "support/blocks.h"
#include "support/building.h"

namespace farfell {
namespace {

constexpr ChunkPos kPos{-3, 937'500};

/// A plain section, an empty one, and one of `kinds` kinds of block.
Chunk jumble(int kinds) {
  std::vector<Block> blocks(3 * kSectionVolume);
  for (int n = 0; n < kSectionVolume; ++n) {
    blocks[n] = Block::Stone;
    blocks[2 * kSectionVolume + n] = anyBlock(hashOf(kinds, n / 20) % kinds);
  }
  return {blocks, {Tints{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}}};
}

TEST(ChunkCodec, GivesBackWhatWentIn) {
  for (const Chunk& chunk : {Chunk{}, jumble(2), jumble(17), jumble(1 << 16)})
    EXPECT_EQ(hashOfChunk(decodeChunk(kPos, encodeChunk(kPos, chunk))), hashOfChunk(chunk));
}

TEST(ChunkCodec, NoFlippedBitOrLostTailGivesOtherBlocks) {
  const Chunk chunk = jumble(5);
  const Bytes sound = encodeChunk(kPos, chunk);
  EXPECT_THROW(decodeChunk(kPos.offset(1, 0), sound), BadBlob);
  for (std::size_t n = 0; n < sound.size(); ++n) {
    EXPECT_THROW(decodeChunk(kPos, Bytes(sound.data(), sound.data() + n)), BadBlob);
    for (int bit = 0; bit < 8; ++bit) {
      Bytes flipped = sound;
      flipped[n] ^= static_cast<std::uint8_t>(1 << bit);
      try {
        // A frame has a few bits that mean nothing.
        const std::uint64_t decoded = hashOfChunk(decodeChunk(kPos, flipped));
        EXPECT_EQ(decoded, hashOfChunk(chunk));
      } catch (const BadBlob&) {
      }
    }
  }
}

TEST(ChunkCodec, ReadsTheDocumentedLayoutAndRefusesABlockThatItLacks) {
  const auto sealed = [](const std::string& name) {
    using namespace std::string_literals;
    const std::string content = "\2\0\0\0\xff\xff\xff\xff"s + "\1\0\5"s + name +
                                std::string(36, '\7') + "\1"s + "\1\0\0\0"s;
    Bytes frame(256);
    frame.resize(ZSTD_compress(frame.data(), frame.size(), content.data(), content.size(), 1));
    return frame;
  };
  EXPECT_EQ(decodeChunk({2, -1}, sealed("stone")).at({31, 15, 31}), Block::Stone);
  EXPECT_THROW(decodeChunk({2, -1}, sealed("xyzzy")), BadBlob);
}

using Format = Scratch;

// The fixture is never made again: every later version must read these very bytes.
TEST_F(Format, TheFirstStillOpensAndSaves) {
  copy_file(FARFELL_SOURCE_DIR "/tests/save/format1.farfell", path);
  for (int opening = 0; opening < 2; ++opening) {
    OpenWorld world{path, {}};
    Game& game = world.game();
    EXPECT_EQ(world.name(), "Müsli 世界");
    EXPECT_EQ(world.seed(), Seed{-1234567890123});
    EXPECT_EQ(world.waypoints(), (std::vector<Waypoint>{{"<b>Home</b>", {-3, 401, 12}}}));
    EXPECT_EQ(game.player().body().feet, (glm::dvec3{4.5, 402.25, 12.5}));
    EXPECT_EQ(game.player().look.yaw, 270);
    EXPECT_TRUE(game.player().flying());
    EXPECT_EQ(game.time().hours, 18.5);
    EXPECT_EQ(game.hotbar().held(), Block::Obsidian);

    const Grid grid{{-8, 8}, 16, 1, 1};
    SurfaceColumn cell;
    overlayEdits(game.terrain().editsAround(grid), grid, {&cell, 1});
    EXPECT_EQ(cell.cover, Block::Bricks);
    EXPECT_EQ(game.terrain().at({-3, 400, 12}), Block::Bricks);
    EXPECT_EQ(game.terrain().at({20, 401, 5}), Block::RedLamp);
    EXPECT_EQ(hashOfChunk(*game.terrain().load({-1, 0})), 11498880044027255974U);
    EXPECT_EQ(hashOfChunk(*game.terrain().load({0, 0})), 18362191899741521567U);
    game.terrain().apply({{{20, 401, 5}, Block::RedLamp}});
    EXPECT_EQ(world.flush(), std::nullopt);
  }
}

TEST_F(Format, TheSecondStillOpensWithItsLandRopesFlowAndHistory) {
  copy_file(FARFELL_SOURCE_DIR "/tests/save/format2.farfell", path);
  OpenWorld world{path, {}};
  Editor& editor = world.game().editor();
  const auto nameAt = [&](const BlockPos& pos) {
    return stateName(world.game().terrain().at(pos));
  };
  const auto travel = [&](Way way) { return editor.travel(way), finish(editor); };
  EXPECT_EQ(nameAt({1, 302, 0}), "red_sand");
  EXPECT_EQ(nameAt({0, 400, 0}), "oak_stairs[facing=east,half=top]");
  EXPECT_EQ(nameAt({1, 400, 0}), "paint[colour=#ff8400]");
  EXPECT_EQ(editor.ropes(),
            (std::vector<RopePlan>{{{{0, 400, 0}, Face::Down},
                                    {{{1, 400, 0}, Face::East}},
                                    7.5,
                                    {RopeStyle::Profile::Star, 5, 0.25, Block::GoldBlock}}}));
  EXPECT_FALSE(editor.flow().cells().empty());
  EXPECT_EQ(travel(Way::Forward), "Redo: Break");
  EXPECT_EQ(nameAt({1, 400, 0}), "air");
  for (const char* title : {"Undo: Break", "Undo: Rope", "Undo: Build", "Undo: Land"})
    EXPECT_EQ(travel(Way::Back), title);
  EXPECT_EQ(nameAt({1, 302, 0}), "air");
  EXPECT_TRUE(editor.ropes().empty() && editor.flow().cells().empty());
  EXPECT_EQ(world.flush(), std::nullopt);
}

class Shelf : public Scratch {
 protected:
  const WorldShelf shelf{folder / "home"};
};

TEST_F(Shelf, AnyNameStaysText) {
  std::string endless;
  for (int n = 0; n < 2000; ++n) endless += "𠀀";
  for (const std::string& name : std::vector<std::string>{"a/b", "a b", "..", ".", "Müsli", "世界",
                                                          "<b>x</b>", "it's \"%1\"\n", endless}) {
    const Path world = shelf.create(name, Seed{3});
    EXPECT_EQ(world.parent_path(), shelf.folder());
    EXPECT_EQ(WorldFile{world}.header().name, name);
    EXPECT_EQ(WorldFile{shelf.duplicate(world, name)}.header().name, name);
    WorldShelf::rename(world, name + name);
    EXPECT_EQ(WorldFile{world}.header().name, name + name);
  }
  EXPECT_EQ(shelf.list().size(), 18);
  EXPECT_TRUE(exists(shelf.folder() / "世界-2.farfell"));
}

TEST_F(Shelf, ListsTheNewestFirstAndSaysWhatIsWrong) {
  EXPECT_TRUE(shelf.list().empty());
  const Path old = shelf.create("Old", Seed{3});
  WorldFile{old}.write({.thumbnail = Bytes{9}});
  sql(old, "UPDATE world SET played = 5");
  std::ofstream{shelf.folder() / "Broken.farfell"} << "no";
  std::ofstream{shelf.folder() / "notes.txt"} << "no";
  createWorld(path, "Elsewhere", Seed{4});
  shelf.notePlayed(path);

  const auto entries = shelf.list();
  ASSERT_EQ(entries.size(), 3);
  EXPECT_EQ(entries[0].header.name, "Elsewhere");
  EXPECT_EQ(entries[1].header.seed, Seed{3});
  EXPECT_EQ(entries[1].thumbnail, Bytes{9});
  EXPECT_EQ(entries[1].bytes, file_size(old));
  EXPECT_EQ(entries[1].problem, std::nullopt);
  EXPECT_EQ(entries[2].header.name, "Broken");
  EXPECT_TRUE(says(entries[2].problem, "not a Farfell world"));
  shelf.notePlayed(old);
  EXPECT_EQ(shelf.list().size(), 2);
}

TEST_F(Shelf, ResumesTheLastWorldOrTheOneWithTheSeed) {
  const Path first = shelf.resume();
  createWorld(path, "Elsewhere", Seed{-4});
  shelf.notePlayed(path);
  EXPECT_EQ(shelf.resume(), canonical(path));

  const Path seeded = shelf.resume(Seed{-4});
  EXPECT_EQ(WorldFile{seeded}.header().name, "Seed -4");
  EXPECT_EQ(shelf.resume(Seed{-4}), seeded);
  remove(path);
  remove(seeded);
  EXPECT_EQ(shelf.resume(), first);
}

TEST_F(Shelf, DeletingMovesToTheTrash) {
  // Qt takes the trash from XDG_DATA_HOME only for files on the same disk as HOME.
  setenv("HOME", folder.c_str(), 1);
  setenv("XDG_DATA_HOME", folder.c_str(), 1);
  const Path world = WorldShelf{}.create("Mistake", Seed{3});
  EXPECT_EQ(world, folder / "farfell/worlds/Mistake.farfell");
  WorldShelf::moveToTrash(world);
  EXPECT_TRUE(WorldShelf{}.list().empty());
  EXPECT_EQ(WorldFile{folder / "Trash/files/Mistake.farfell"}.header().name, "Mistake");
}

}  // namespace
}  // namespace farfell
