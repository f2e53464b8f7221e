#include "voxel/catalogue.h"

namespace farfell {
namespace {

constexpr Shine kDamp{0.25F, 16};
constexpr Shine kMetal{0.7F, 28};
constexpr Shine kPolished{0.6F, 90};
constexpr Shine kWet{1.2F, 220};

/// An entry that the catalogue can spell out one property at a time.
struct Row : CatalogueEntry {
  Row as(Form value) { return form = value, *this; }
  Row shaped(Form itsForm, Shape value) { return shape = value, as(itsForm); }
  Row on(Shelf value) { return shelf = value, *this; }
  Row showing(const std::string& all) { return showing(all, all, all); }
  Row showing(const std::string& above, const std::string& around, const std::string& below) {
    return top = above, side = around, bottom = below, *this;
  }
  Row overlaid(const std::string& picture) { return overlay = picture, *this; }
  Row tinted(Tint value) { return tint = value, *this; }
  Row shining(Shine value) { return shine = value, *this; }
  Row glowing(std::uint8_t red, std::uint8_t green, std::uint8_t blue) {
    return glow = {red, green, blue}, *this;
  }
  Row alsoAs(std::initializer_list<Shape> shapes) { return cuts = shapes, *this; }
};

Row cube(const std::string& name, Material material = Material::Stone) {
  return Row{{{.name = name, .material = material}}}.showing(name);
}
Row plant(const std::string& name, Material material = Material::Leaves) {
  return cube(name, material).as(Form::Plant);
}
Row pillar(const std::string& name, Material material) {
  return cube(name, material)
      .shaped(Form::Cube, Shape::Pillar)
      .showing(name + "_top", name, name + "_top");
}

}  // namespace

std::vector<CatalogueEntry> blockCatalogue() {
  std::vector<CatalogueEntry> table(indexOf(Block::Void) + 1);
  const auto row = [&](Block block) -> CatalogueEntry& { return table[indexOf(block)]; };
  using enum Block;
  row(Air) = {{.name = "air", .form = Form::None}};
  row(Void) = {{.name = "structure_void", .form = Form::None}};
  row(Water) = cube("water")
                   .shaped(Form::Water, Shape::Fluid)
                   .showing("water_still")
                   .tinted(Tint::Water)
                   .shining(kWet);
  row(Lava) = cube("lava").shaped(Form::Lava, Shape::Fluid).showing("lava_still").glowing(14, 9, 3);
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
  row(MossBlock) = cube("moss_block", Material::Grass).alsoAs({Shape::Carpet});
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
  row(Cobblestone) = cube("cobblestone").alsoAs({Shape::Wall});
  row(MossyCobblestone) = cube("mossy_cobblestone");
  row(StoneBricks) = cube("stone_bricks");
  row(MossyStoneBricks) = cube("mossy_stone_bricks");
  row(CrackedStoneBricks) = cube("cracked_stone_bricks");
  row(Bricks) = cube("bricks");
  row(OakPlanks) = cube("oak_planks", Material::Wood).alsoAs({Shape::Fence, Shape::Gate});
  row(SprucePlanks) = cube("spruce_planks", Material::Wood).alsoAs({Shape::Fence, Shape::Gate});
  row(IronBlock) = cube("iron_block", Material::Metal).shining(kMetal);
  row(GoldBlock) = cube("gold_block", Material::Metal).shining(kMetal);
  row(OakLog) = pillar("oak_log", Material::Wood);
  row(OakWood) = cube("oak_wood", Material::Wood).showing("oak_log");
  row(BirchLog) = pillar("birch_log", Material::Wood);
  row(BirchWood) = cube("birch_wood", Material::Wood).showing("birch_log");
  row(SpruceLog) = pillar("spruce_log", Material::Wood);
  row(SpruceWood) = cube("spruce_wood", Material::Wood).showing("spruce_log");
  row(DarkOakLog) = pillar("dark_oak_log", Material::Wood);
  row(DarkOakWood) = cube("dark_oak_wood", Material::Wood).showing("dark_oak_log");
  row(AcaciaLog) = pillar("acacia_log", Material::Wood);
  row(AcaciaWood) = cube("acacia_wood", Material::Wood).showing("acacia_log");
  row(CherryLog) = pillar("cherry_log", Material::Wood);
  row(CherryWood) = cube("cherry_wood", Material::Wood).showing("cherry_log");
  row(DeadLog) = pillar("dead_log", Material::Wood);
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

  const auto fitting = [&](const std::string& name, Form form, Shape shape) {
    return cube(name, Material::Wood).shaped(form, shape).on(Shelf::Fitting).showing("oak_planks");
  };
  table.push_back(cube("rope_block", Material::Grass).showing("oak_log"));
  table.push_back(fitting("oak_door", Form::Shaped, Shape::Door));
  table.push_back(fitting("oak_trapdoor", Form::Shaped, Shape::Trapdoor));
  table.push_back(fitting("ladder", Form::Fixture, Shape::Ladder));
  table.push_back(fitting("torch", Form::Fixture, Shape::Torch).glowing(14, 11, 7));
  table.push_back(fitting("lantern", Form::Fixture, Shape::Lantern).glowing(15, 12, 8));
  return table;
}

BlockType paintType() {
  return cube("paint").showing("calcite").tinted(Tint::Paint).on(Shelf::Colour);
}

}  // namespace farfell
