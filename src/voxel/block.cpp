#include "voxel/block.h"

#include <algorithm>

namespace farfell {
namespace {

constexpr Shine kDamp{0.25F, 16};
constexpr Shine kMetal{0.7F, 28};
constexpr Shine kPolished{0.6F, 90};
constexpr Shine kWet{1.2F, 220};

/// A BlockType that the table can spell out one property at a time.
struct Row : BlockType {
  constexpr Row as(Form value) { return form = value, *this; }
  constexpr Row showing(std::string_view all) { return showing(all, all, all); }
  constexpr Row showing(std::string_view above, std::string_view around, std::string_view below) {
    return top = above, side = around, bottom = below, *this;
  }
  constexpr Row overlaid(std::string_view picture) { return overlay = picture, *this; }
  constexpr Row tinted(Tint value) { return tint = value, *this; }
  constexpr Row shining(Shine value) { return shine = value, *this; }
  constexpr Row glowing(std::uint8_t red, std::uint8_t green, std::uint8_t blue) {
    return glow = {red, green, blue}, *this;
  }
};

constexpr Row cube(std::string_view name, Material material = Material::Stone) {
  return Row{{.name = name, .material = material}}.showing(name);
}
constexpr Row plant(std::string_view name, Material material = Material::Leaves) {
  return cube(name, material).as(Form::Plant);
}

constexpr std::array<BlockType, kBlockCount> makeTable() {
  std::array<BlockType, kBlockCount> table;
  const auto row = [&](Block block) -> BlockType& { return table[indexOf(block)]; };
  using enum Block;
  row(Air) = BlockType{.name = "air", .form = Form::None};
  row(Water) =
      cube("water").as(Form::Water).showing("water_still").tinted(Tint::Water).shining(kWet);
  row(Lava) = cube("lava").as(Form::Lava).showing("lava_still").glowing(14, 9, 3);
  row(Stone) = cube("stone");
  row(Deepslate) = cube("deepslate");
  row(Bedrock) = cube("bedrock");
  row(Andesite) = cube("andesite");
  row(Granite) = cube("granite");
  row(Calcite) = cube("calcite");
  row(Gravel) = cube("gravel", Material::Gravel);
  row(Dirt) = cube("dirt", Material::Earth);
  row(CoarseDirt) = cube("coarse_dirt", Material::Gravel);
  row(Mud) = cube("mud", Material::Earth).shining(kDamp);
  row(Clay) = cube("clay", Material::Earth);
  row(MossBlock) = cube("moss_block", Material::Grass);
  row(Sand) = cube("sand", Material::Sand);
  row(RedSand) = cube("red_sand", Material::Sand);
  row(GrassBlock) = cube("grass_block", Material::Grass)
                        .showing("grass_block_top", "grass_block_side", "dirt")
                        .overlaid("grass_block_side_overlay")
                        .tinted(Tint::Grass);
  row(Podzol) = cube("podzol", Material::Earth).showing("podzol_top", "podzol_side", "dirt");
  row(Sandstone) = cube("sandstone").showing("sandstone_top", "sandstone", "sandstone_top");
  row(SnowBlock) = cube("snow_block", Material::Snow).showing("snow");
  row(Ice) = cube("ice", Material::Glass).shining(kPolished);
  row(PackedIce) = cube("packed_ice", Material::Glass).shining(kDamp);
  row(Ash) = cube("ash", Material::Sand);
  row(Basalt) = cube("basalt").showing("basalt_top", "basalt_side", "basalt_top");
  row(Blackstone) = cube("blackstone");
  row(Obsidian) = cube("obsidian").shining(kPolished);
  row(MagmaBlock) = cube("magma_block").showing("magma").glowing(7, 4, 1);
  row(Terracotta) = cube("terracotta");
  row(WhiteTerracotta) = cube("white_terracotta");
  row(OrangeTerracotta) = cube("orange_terracotta");
  row(YellowTerracotta) = cube("yellow_terracotta");
  row(RedTerracotta) = cube("red_terracotta");
  row(BrownTerracotta) = cube("brown_terracotta");
  row(LightGrayTerracotta) = cube("light_gray_terracotta");
  row(CoalOre) = cube("coal_ore");
  row(IronOre) = cube("iron_ore").shining(kDamp);
  row(CopperOre) = cube("copper_ore").shining(kDamp);
  row(GoldOre) = cube("gold_ore").shining(kDamp);
  row(DiamondOre) = cube("diamond_ore").shining(kDamp);
  row(Cobblestone) = cube("cobblestone");
  row(MossyCobblestone) = cube("mossy_cobblestone");
  row(StoneBricks) = cube("stone_bricks");
  row(MossyStoneBricks) = cube("mossy_stone_bricks");
  row(CrackedStoneBricks) = cube("cracked_stone_bricks");
  row(Bricks) = cube("bricks");
  row(OakPlanks) = cube("oak_planks", Material::Wood);
  row(SprucePlanks) = cube("spruce_planks", Material::Wood);
  row(IronBlock) = cube("iron_block", Material::Metal).shining(kMetal);
  row(GoldBlock) = cube("gold_block", Material::Metal).shining(kMetal);
  row(OakLog) = cube("oak_log", Material::Wood).showing("oak_log_top", "oak_log", "oak_log_top");
  row(OakWood) = cube("oak_wood", Material::Wood).showing("oak_log");
  row(BirchLog) =
      cube("birch_log", Material::Wood).showing("birch_log_top", "birch_log", "birch_log_top");
  row(BirchWood) = cube("birch_wood", Material::Wood).showing("birch_log");
  row(SpruceLog) =
      cube("spruce_log", Material::Wood).showing("spruce_log_top", "spruce_log", "spruce_log_top");
  row(SpruceWood) = cube("spruce_wood", Material::Wood).showing("spruce_log");
  row(DarkOakLog) = cube("dark_oak_log", Material::Wood)
                        .showing("dark_oak_log_top", "dark_oak_log", "dark_oak_log_top");
  row(DarkOakWood) = cube("dark_oak_wood", Material::Wood).showing("dark_oak_log");
  row(AcaciaLog) =
      cube("acacia_log", Material::Wood).showing("acacia_log_top", "acacia_log", "acacia_log_top");
  row(AcaciaWood) = cube("acacia_wood", Material::Wood).showing("acacia_log");
  row(CherryLog) =
      cube("cherry_log", Material::Wood).showing("cherry_log_top", "cherry_log", "cherry_log_top");
  row(CherryWood) = cube("cherry_wood", Material::Wood).showing("cherry_log");
  row(DeadLog) =
      cube("dead_log", Material::Wood).showing("dead_log_top", "dead_log", "dead_log_top");
  row(DeadWood) = cube("dead_wood", Material::Wood).showing("dead_log");
  row(OakLeaves) = cube("oak_leaves", Material::Leaves).as(Form::Leaves).tinted(Tint::Foliage);
  row(BirchLeaves) = cube("birch_leaves", Material::Leaves).as(Form::Leaves).tinted(Tint::Foliage);
  row(SpruceLeaves) =
      cube("spruce_leaves", Material::Leaves).as(Form::Leaves).tinted(Tint::Needles);
  row(DarkOakLeaves) =
      cube("dark_oak_leaves", Material::Leaves).as(Form::Leaves).tinted(Tint::Foliage);
  row(AcaciaLeaves) =
      cube("acacia_leaves", Material::Leaves).as(Form::Leaves).tinted(Tint::Foliage);
  row(WillowLeaves) =
      cube("willow_leaves", Material::Leaves).as(Form::Leaves).tinted(Tint::Foliage);
  row(MapleLeaves) = cube("maple_leaves", Material::Leaves).as(Form::Leaves);
  row(CherryLeaves) = cube("cherry_leaves", Material::Leaves).as(Form::Leaves);
  row(Cactus) = cube("cactus", Material::Grass).showing("cactus_top", "cactus_side", "cactus_top");
  row(ShortGrass) = plant("short_grass").tinted(Tint::Grass);
  row(Fern) = plant("fern").tinted(Tint::Grass);
  row(DeadBush) = plant("dead_bush");
  row(Reeds) = plant("reeds");
  row(Poppy) = plant("poppy");
  row(Dandelion) = plant("dandelion");
  row(Cornflower) = plant("cornflower");
  row(OxeyeDaisy) = plant("oxeye_daisy");
  row(Allium) = plant("allium");
  row(RedMushroom) = plant("red_mushroom");
  row(BrownMushroom) = plant("brown_mushroom");
  row(LilyPad) = cube("lily_pad", Material::Leaves).as(Form::Pad);
  row(GlowFungus) = plant("glow_fungus").glowing(3, 11, 8);
  row(AmethystCluster) = plant("amethyst_cluster", Material::Glass).glowing(10, 4, 12);
  row(AzureCluster) = plant("azure_cluster", Material::Glass).glowing(3, 8, 12);
  row(AmethystBlock) =
      cube("amethyst_block", Material::Glass).glowing(11, 5, 13).shining(kPolished);
  row(AzureBlock) = cube("azure_block", Material::Glass).glowing(4, 9, 13).shining(kPolished);
  row(Glowstone) = cube("glowstone", Material::Glass).glowing(15, 13, 10);
  row(RedLamp) = cube("red_lamp", Material::Glass).glowing(15, 3, 2);
  row(GreenLamp) = cube("green_lamp", Material::Glass).glowing(3, 15, 4);
  row(BlueLamp) = cube("blue_lamp", Material::Glass).glowing(3, 6, 15);
  row(Glass) = cube("glass", Material::Glass).as(Form::Glass).shining(kPolished);
  row(RedStainedGlass) =
      cube("red_stained_glass", Material::Glass).as(Form::Glass).shining(kPolished);
  row(GreenStainedGlass) =
      cube("green_stained_glass", Material::Glass).as(Form::Glass).shining(kPolished);
  row(BlueStainedGlass) =
      cube("blue_stained_glass", Material::Glass).as(Form::Glass).shining(kPolished);
  return table;
}

}  // namespace

constinit const std::array<BlockType, kBlockCount> kBlockTable = makeTable();

std::optional<Block> blockNamed(std::string_view name) {
  const auto* found = std::ranges::find(kBlockTable, name, &BlockType::name);
  if (found == kBlockTable.end()) return std::nullopt;
  return static_cast<Block>(found - kBlockTable.begin());
}

}  // namespace farfell
