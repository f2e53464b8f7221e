#include <gtest/gtest.h>

#include "formats/model_files.h"
#include "support/blocks.h"

namespace farfell::models {
namespace {

using namespace std::string_literals;

/// Two by two by one, with numbers of one byte and of two, and air that is not number 0.
const std::string kSize = spongeSize({2, 2, 1});
const std::string kPalette =
    spongePalette({"minecraft:stone", "minecraft:cave_air", "minecraft:structure_void",
                   "minecraft:oak_log[axis=x]", "minecraft:never_used"},
                  126);
const std::string kVarints = "\x7e\x7f\x80\x01\x81\x01";
const std::string kVersion2 = compound("Schematic", kSize + kPalette + spongeData(kVarints));

Volume expected() {
  Volume blocks{{2, 2, 1}};
  blocks[{0, 0, 0}] = Block::Stone;
  blocks[{1, 0, 0}] = Block::Air;
  blocks[{1, 1, 0}] = named("oak_log[axis=x]");
  return blocks;
}

ImportedModel single(const std::string& state) {
  return read(compound("", spongeSize({1, 1, 1}) + spongePalette({state}) + spongeData("\0"s)));
}
Block blockFor(const std::string& state) { return single("minecraft:" + state).blocks[{0, 0, 0}]; }

std::string vector(const std::string& name, const BlockPos& value) {
  return compound(name, field(Tag::Int, "x", big(value.x, 4)) +
                            field(Tag::Int, "y", big(value.y, 4)) +
                            field(Tag::Int, "z", big(value.z, 4)));
}

/// Its cells run through five states, at three bits each. The last is stairs that face east.
std::string region(const BlockPos& position, const BlockPos& size, int cells) {
  std::vector<std::uint64_t> longs((cells * 3 + 63) / 64);
  for (int bit = 0; bit < cells * 3; ++bit)
    longs[bit / 64] |= static_cast<std::uint64_t>(bit / 3 % 5 >> bit % 3 & 1) << bit % 64;
  std::string data = big(std::ssize(longs), 4);
  for (const std::uint64_t number : longs) data += big(static_cast<std::int64_t>(number), 8);
  std::string states;
  for (const std::string name : {"air", "stone", "dirt", "sand", "oak_stairs"})
    states += compound("Properties", field(Tag::String, "facing", counted("east", 2))) +
              field(Tag::String, "Name", counted("minecraft:" + name, 2)) + '\0';
  return compound("region", field(Tag::LongArray, "BlockStates", data) +
                                vector("Position", position) + vector("Size", size) +
                                list("BlockStatePalette", Tag::Compound, 5, states));
}
std::string litematic(const std::string& regions) {
  return zipped(compound("", compound("Regions", regions)));
}

TEST(Schematic, ReadsEveryVersionInAnyOrderZippedOrNot) {
  const std::string chests =
      list("BlockEntities", Tag::Compound, 1,
           list("Items", Tag::End, 0, "") + field(Tag::Short, "Width", big(9, 2)) +
               field(Tag::IntArray, "Pos", big(1, 4) + big(7, 4)) + '\0');
  const std::string biomes =
      compound("Biomes", spongePalette({"minecraft:plains"}) + spongeData("\0\0\0\0"s, "Data"));
  const std::string blocks = compound("Blocks", spongeData(kVarints, "Data") + kPalette + chests);
  const std::array files{kVersion2,
                         compound("Schematic", spongeData(kVarints) + chests + kPalette + kSize),
                         compound("", compound("Schematic", blocks + biomes + kSize)),
                         compound("Schematic", kSize + blocks + biomes)};
  for (const std::string& file : files) {
    for (const std::string& saved :
         {file, zipped(file), zipped(file.substr(0, 20)) + zipped(file.substr(20))}) {
      EXPECT_TRUE(isModel(bytesOf(saved).first(8)));
      const ImportedModel model = read(saved);
      EXPECT_EQ(model.blocks, expected());
      EXPECT_TRUE(model.substituted.empty());
    }
  }
}

TEST(Schematic, ReadsSizesPast32767) {
  const std::string file = compound("", spongeSize({40'000, 1, 5}) + spongePalette({"stone"}) +
                                            spongeData(std::string(200'000, '\0')));
  EXPECT_EQ(read(file).blocks, Volume({40'000, 1, 5}, Block::Stone));
  EXPECT_EQ(read(zipped(file)).blocks, Volume({40'000, 1, 5}, Block::Stone));
}

TEST(Schematic, SaysThatEveryBeginningIsCutShort) {
  for (const std::string& file :
       {kVersion2, zipped(kVersion2), litematic(region({}, {1, 1, 1}, 1))})
    for (std::size_t length = 2; length < file.size(); ++length)
      EXPECT_TRUE(refuses(file.substr(0, length), "cut short")) << length;
  EXPECT_TRUE(refuses("", "is empty"));
}

TEST(Schematic, NamesWhatItDoesNotRead) {
  EXPECT_TRUE(refuses(zipped(compound("Schematic", kSize + spongeData("1234", "Data") +
                                                       spongeData("1234", "Blocks"))),
                      "MCEdit"));
  EXPECT_TRUE(refuses(compound("", kSize + spongeData("1234")), "before Minecraft 1.13"));
  EXPECT_TRUE(refuses(compound("", list("blocks", Tag::End, 0, "")), "structure block"));
  EXPECT_TRUE(refuses("\x0a\0\0\x03\x0e\0format_version\1\0\0\0"s, "Bedrock"));
  EXPECT_TRUE(refuses(compound("", compound("Data", "")), "no schematic"));
  EXPECT_TRUE(refuses(compound("", kSize), "without blocks"));
  EXPECT_TRUE(refuses(zipped("A letter."), "gzip"));
  EXPECT_TRUE(refuses("\n<html>", "not a model"));
  EXPECT_FALSE(isModel(bytesOf("\x89PNG\r\n")));
}

TEST(Schematic, RefusesDamage) {
  const auto with = [](const std::string& varints) {
    return compound("", kSize + kPalette + spongeData(varints));
  };
  EXPECT_TRUE(refuses(with("~~~"), "do not match its size"));
  EXPECT_TRUE(refuses(with("~~~~~"), "do not match its size"));
  EXPECT_TRUE(refuses(with("~~~\x80"), "do not match its size"));
  EXPECT_TRUE(refuses(with("~~~\x01"), "not in its palette"));
  EXPECT_TRUE(refuses(with("~~~\xff\xff\x7f"), "not in its palette"));
  EXPECT_TRUE(refuses(with("~~~\xff\xff\xff\xff\xff\x01"), "too long"));
  EXPECT_TRUE(refuses(compound("", spongePalette({"stone"}, -1)), "negative"));
  EXPECT_TRUE(refuses(compound("", field(Tag::String, "Width", counted("2", 2))), "wrong type"));
  std::string flipped = zipped(kVersion2);
  flipped[flipped.size() - 6] ^= 1;  // In the checksum.
  EXPECT_TRUE(refuses(flipped, "does not unpack"));
}

TEST(Schematic, RefusesWhatIsPastALimitWithoutReadingOn) {
  constexpr int kMost = 0x7fffffff;
  const auto begun = [](const std::string& fields) { return field(Tag::Compound, "", fields); };
  EXPECT_TRUE(refuses(begun(spongeSize({65'535, 500, 65'535})), "past the limit"));
  EXPECT_TRUE(refuses(
      begun(spongePalette({"stone"}) + field(Tag::ByteArray, "BlockData", big(600 << 20, 4))),
      "past the limit"));
  EXPECT_TRUE(refuses(begun(spongeSize({1, 513, 1})), "513 blocks tall"));
  EXPECT_TRUE(refuses(begun(spongeSize({1, 0, 1})), "is empty"));
  EXPECT_TRUE(refuses(begun(kSize + field(Tag::ByteArray, "BlockData", big(kMost, 4))), "match"));
  EXPECT_TRUE(refuses(begun(field(Tag::ByteArray, "Junk", big(kMost, 4))), "unpacks to more"));
  EXPECT_TRUE(refuses(begun(list("Junk", Tag::Compound, kMost, "")), "unpacks to more"));
  EXPECT_TRUE(refuses(begun(spongePalette({"stone"}, kMost - 1)), "entries in its palette"));
  std::string nest;
  for (int n = 0; n < 600; ++n) nest += begun("");
  EXPECT_TRUE(refuses(nest, "nests too deeply"));
}

TEST(Schematic, CanBeCancelled) {
  Progress progress;
  progress.cancel();
  EXPECT_THROW(readModel(bytesOf(kVersion2), Palette::Paint, colours(), progress), Cancelled);
}

TEST(Litematic, JoinsRegionsOfAnySignAndLeavesVoidBetween) {
  const Volume blocks =
      read(litematic(region({-1, 2, 3}, {-5, 3, -4}, 60) + region({2, 2, 0}, {2, 1, 1}, 2))).blocks;
  ASSERT_EQ(blocks.size(), BlockPos(9, 3, 4));
  const std::array states{Block::Air, Block::Stone, Block::Dirt, Block::Sand,
                          named("oak_stairs[facing=east]")};
  BlockBox{{0, 0, 0}, {4, 2, 3}}.forEach(
      [&](const BlockPos& pos) { EXPECT_EQ(blocks[pos], states[pos.x]); });
  EXPECT_EQ(blocks.at({6, 0, 0}), Block::Void);
  EXPECT_EQ(blocks.at({7, 0, 0}), Block::Air);
  EXPECT_EQ(blocks.at({8, 0, 0}), Block::Stone);
}

TEST(Litematic, RefusesRegionsThatAreShortFarApartOrMissing) {
  EXPECT_TRUE(refuses(litematic(region({}, {9, 9, 9}, 8)), "do not match its size"));
  EXPECT_TRUE(refuses(litematic(region({}, {1 << 30, 9, 1 << 30}, 8)), "past the limit"));
  EXPECT_TRUE(refuses(litematic(region({-2'000'000'000, 0, 0}, {1, 1, 1}, 1) +
                                region({2'000'000'000, 0, 0}, {1, 1, 1}, 1)),
                      "past the limit"));
  EXPECT_TRUE(refuses(litematic(""), "no regions"));
}

TEST(Translator, KeepsTheOrientationOfBlocksThatWeHave) {
  for (const auto& [theirs, ours] : std::initializer_list<std::pair<std::string, std::string>>{
           {"oak_stairs[facing=west,half=top,shape=inner_left]",
            "oak_stairs[facing=west,half=top]"},
           {"stone_slab[type=top,waterlogged=false]", "stone_slab[half=top]"},
           {"stone_brick_slab[type=double]", "stone_bricks"},
           {"birch_log[axis=z]", "birch_log[axis=z]"},
           {"oak_door[facing=south,half=upper,hinge=right,open=true]",
            "oak_door[facing=south,half=top,hinge=right,open=true]"},
           {"oak_trapdoor[facing=east,half=bottom,open=true]",
            "oak_trapdoor[facing=east,open=true]"},
           {"oak_fence_gate[facing=east,open=false]", "oak_fence_gate[facing=east]"},
           {"barrel[facing=west,open=false]", "barrel[axis=x]"},
           {"torch", "torch"},
           {"wall_torch[facing=north]", "torch[facing=north]"},
           {"soul_wall_torch[facing=west]", "soul_torch[facing=west]"},
           {"ladder[facing=south]", "ladder[facing=south]"},
           {"lantern[hanging=true]", "lantern[half=top]"},
           {"water[level=3]", "water[level=3]"},
           {"lava[level=12]", "lava[level=8]"},
           {"void_air", "air"}}) {
    const ImportedModel model = single("minecraft:" + theirs);
    EXPECT_EQ(stateName(model.blocks.at({0, 0, 0})), ours);
    EXPECT_TRUE(model.substituted.empty()) << theirs;
  }
}

TEST(Translator, FindsTheNearestInShapeAndColour) {
  for (const auto& [theirs, ours] : std::initializer_list<std::pair<std::string, std::string>>{
           {"waxed_cut_copper_stairs[facing=east,half=top]",
            "cut_copper_stairs[facing=east,half=top]"},
           {"petrified_oak_slab[type=double]", "oak_planks"},
           {"light_blue_concrete_powder", "light_blue_concrete"},
           {"infested_mossy_stone_bricks", "mossy_stone_bricks"},
           {"redstone_wire[east=side,power=0]", "red_carpet"},
           {"spruce_wall_sign[facing=east]", "spruce_trapdoor[facing=east,open=true]"},
           {"birch_button[face=ceiling,facing=north]", "birch_trapdoor[half=top]"},
           {"potted_poppy", "poppy"},
           {"red_bed[part=head]", "red_wool_slab"},
           {"snow[layers=8]", "snow_block"},
           {"grass", "short_grass"}})
    EXPECT_EQ(stateName(blockFor(theirs)), ours);
  EXPECT_EQ(poseOf(blockFor("pale_oak_log[axis=x]")).axis, 0);
  EXPECT_EQ(single("minecraft:red_bed[part=foot]").substituted,
            (std::map<std::string, std::string>{{"red_bed", "red_wool_slab"}}));
}

TEST(Translator, KeepsThinThingsThinAndDarkThingsDark) {
  for (const char* thin : {"rail", "stone_pressure_plate", "oak_sign", "lever[face=floor]",
                           "fire_coral_wall_fan[facing=west]", "pink_tulip", "lilac[half=upper]",
                           "redstone_wall_torch[facing=east,lit=false]", "candle[lit=false]"}) {
    EXPECT_FALSE(isWhole(blockFor(thin))) << thin;
    EXPECT_FALSE(typeOf(blockFor(thin)).glows()) << thin;
  }
  for (const char* dark : {"redstone_lamp[lit=false]", "budding_amethyst", "fire_coral_block"})
    EXPECT_FALSE(typeOf(blockFor(dark)).glows()) << dark;
  for (const char* lit :
       {"redstone_lamp[lit=true]", "ochre_froglight", "end_rod", "jack_o_lantern"})
    EXPECT_TRUE(typeOf(blockFor(lit)).glows()) << lit;
}

TEST(Translator, GivesNothingThatWouldFall) {
  const Volume blocks =
      read(compound("", spongeSize({2, 2, 1}) +
                            spongePalette({"stone", "oak_fence", "potted_poppy"}) +
                            spongeData("\0\1\2\2"s)))
          .blocks;
  EXPECT_EQ(blocks.at({0, 1, 0}), Block::Poppy);
  EXPECT_EQ(shapeOf(blocks.at({1, 1, 0})), Shape::Carpet);
}

TEST(Translator, MakesSomethingOfAnyName) {
  EXPECT_EQ(formOf(single("mod:qwerty").blocks.at({0, 0, 0})), Form::Cube);
  EXPECT_EQ(formOf(single("[").blocks.at({0, 0, 0})), Form::Cube);
  const Block step = single("mod:step[facing=east,half=top,shape=straight]").blocks.at({0, 0, 0});
  EXPECT_EQ(shapeOf(step), Shape::Stairs);
  EXPECT_EQ(poseOf(step), (Pose{.facing = Face::East, .upper = true}));
  EXPECT_TRUE(single("mod:a\x1b\xff").substituted.contains("a??"));
}

}  // namespace
}  // namespace farfell::models
