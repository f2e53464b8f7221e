#include "voxel/catalogue.h"

#include <algorithm>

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
  Row of(Material value) { return material = value, *this; }
  Row on(Shelf value) { return shelf = value, *this; }
  Row showing(const std::string& all) { return showing(all, all, all); }
  Row showing(const std::string& above, const std::string& around, const std::string& below) {
    return top = above, side = around, bottom = below, *this;
  }
  Row capped(const std::string& ends) { return top = bottom = ends, *this; }
  /// A pillar whose pictures end in _side and _top.
  Row onEnd() {
    return shaped(Form::Cube, Shape::Pillar).showing(name + "_side").capped(name + "_top");
  }
  Row overlaid(const std::string& picture) { return overlay = picture, *this; }
  Row tinted(Tint value) { return tint = value, *this; }
  Row shining(Shine value) { return shine = value, *this; }
  Row glowing(std::uint8_t red, std::uint8_t green, std::uint8_t blue) {
    return glow = {red, green, blue}, *this;
  }
  Row alsoAs(std::initializer_list<Shape> shapes) { return cuts = shapes, *this; }
};

/// On the shelf that its material suggests.
Row cube(const std::string& name, Material material = Material::Stone) {
  const Shelf shelf = material == Material::Wood                                   ? Shelf::Wood
                      : material == Material::Stone || material == Material::Metal ? Shelf::Stone
                                                                                   : Shelf::Nature;
  return Row{{{.name = name, .shelf = shelf, .material = material}}}.showing(name);
}
Row wild(const std::string& name, Material material = Material::Stone) {
  return cube(name, material).on(Shelf::Nature);
}
Row plant(const std::string& name, Material material = Material::Leaves) {
  return cube(name, material).as(Form::Plant);
}
Row pillar(const std::string& name, Material material) {
  return cube(name, material).shaped(Form::Cube, Shape::Pillar).capped(name + "_top");
}
Row walling(const std::string& name) { return cube(name).alsoAs({Shape::Wall}); }
Row planks(const std::string& tree) {
  return cube(tree + "_planks", Material::Wood).alsoAs({Shape::Fence, Shape::Gate});
}
Row terracotta(const std::string& name) { return cube(name).on(Shelf::Colour); }
Row glass(const std::string& name) {
  return cube(name, Material::Glass).as(Form::Glass).on(Shelf::Glass).shining(kPolished);
}
Row lamp(const std::string& name) { return cube(name, Material::Glass).on(Shelf::Light); }

Row fitting(const std::string& name, Form form, Shape shape) {
  return cube(name, Material::Wood).shaped(form, shape).on(Shelf::Fitting);
}
Row door(const std::string& stuff) {
  const std::string lower = stuff + "_door_bottom";
  return fitting(stuff + "_door", Form::Shaped, Shape::Door)
      .showing(stuff + "_door_top", lower, lower);
}
Row trapdoor(const std::string& stuff) {
  return fitting(stuff + "_trapdoor", Form::Shaped, Shape::Trapdoor);
}
// Resource packs lay out torches and lanterns for other boxes, so these have pictures of other
// names.
Row torch(const std::string& name) {
  return fitting(name, Form::Fixture, Shape::Torch)
      .on(Shelf::Light)
      .showing(name + "_flame", name + "_shaft", "spruce_log");
}
Row lantern(const std::string& name) {
  return fitting(name, Form::Fixture, Shape::Lantern)
      .of(Material::Metal)
      .on(Shelf::Light)
      .showing(name + "_cage")
      .capped("lantern_cap");
}

using Table = std::vector<CatalogueEntry>;

Table namedInCode() {
  Table table(indexOf(Block::Void) + 1);
  const auto row = [&](Block block) -> CatalogueEntry& { return table[indexOf(block)]; };
  using enum Block;
  row(Air) = {{.name = "air", .form = Form::None}};
  row(Void) = {{.name = "structure_void", .form = Form::None}};
  row(Water) = wild("water")
                   .shaped(Form::Water, Shape::Fluid)
                   .showing("water_still")
                   .tinted(Tint::Water)
                   .shining(kWet);
  row(Lava) = wild("lava").shaped(Form::Lava, Shape::Fluid).showing("lava_still").glowing(14, 9, 3);
  row(Stone) = cube("stone");
  row(Deepslate) = cube("deepslate");
  row(Bedrock) = wild("bedrock");
  row(Andesite) = walling("andesite");
  row(Granite) = walling("granite");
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
  row(Sandstone) = walling("sandstone").capped("sandstone_top");
  row(SnowBlock) = cube("snow_block", Material::Snow).showing("snow");
  row(Ice) = cube("ice", Material::Glass).shining(kPolished);
  row(PackedIce) = cube("packed_ice", Material::Glass).shining(kDamp);
  row(Ash) = cube("ash", Material::Sand);
  row(Basalt) = cube("basalt").showing("basalt_top", "basalt_side", "basalt_top");
  row(Blackstone) = walling("blackstone");
  row(Obsidian) = cube("obsidian").shining(kPolished);
  row(MagmaBlock) = wild("magma_block").showing("magma").glowing(7, 4, 1);
  row(Terracotta) = terracotta("terracotta");
  row(WhiteTerracotta) = terracotta("white_terracotta");
  row(OrangeTerracotta) = terracotta("orange_terracotta");
  row(YellowTerracotta) = terracotta("yellow_terracotta");
  row(RedTerracotta) = terracotta("red_terracotta");
  row(BrownTerracotta) = terracotta("brown_terracotta");
  row(LightGrayTerracotta) = terracotta("light_gray_terracotta");
  row(CoalOre) = wild("coal_ore");
  row(IronOre) = wild("iron_ore").shining(kDamp);
  row(CopperOre) = wild("copper_ore").shining(kDamp);
  row(GoldOre) = wild("gold_ore").shining(kDamp);
  row(DiamondOre) = wild("diamond_ore").shining(kDamp);
  row(Cobblestone) = walling("cobblestone");
  row(MossyCobblestone) = walling("mossy_cobblestone");
  row(StoneBricks) = walling("stone_bricks");
  row(MossyStoneBricks) = walling("mossy_stone_bricks");
  row(CrackedStoneBricks) = cube("cracked_stone_bricks");
  row(Bricks) = walling("bricks");
  row(OakPlanks) = planks("oak");
  row(SprucePlanks) = planks("spruce");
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
  row(AmethystBlock) = lamp("amethyst_block").glowing(11, 5, 13).shining(kPolished);
  row(AzureBlock) = lamp("azure_block").glowing(4, 9, 13).shining(kPolished);
  row(Glowstone) = lamp("glowstone").glowing(15, 13, 10);
  row(RedLamp) = lamp("red_lamp").glowing(15, 3, 2);
  row(GreenLamp) = lamp("green_lamp").glowing(3, 15, 4);
  row(BlueLamp) = lamp("blue_lamp").glowing(3, 6, 15);
  row(Glass) = glass("glass");
  row(RedStainedGlass) = glass("red_stained_glass");
  row(GreenStainedGlass) = glass("green_stained_glass");
  row(BlueStainedGlass) = glass("blue_stained_glass");
  return table;
}

/// Sixteen colours of each, but for those that the table has already.
void addDyed(Table& table) {
  constexpr std::array kDyes{"white",  "light_gray", "gray",    "black", "brown", "red",
                             "orange", "yellow",     "lime",    "green", "cyan",  "light_blue",
                             "blue",   "purple",     "magenta", "pink"};
  const auto dyed = [&](const auto& make) {
    for (const std::string dye : kDyes) {
      const Row row = make(dye);
      if (std::ranges::find(table, row.name, &BlockType::name) == table.end()) table.push_back(row);
    }
  };
  using Dye = const std::string&;
  dyed([](Dye dye) {
    return cube(dye + "_wool", Material::Snow).on(Shelf::Colour).alsoAs({Shape::Carpet});
  });
  dyed([](Dye dye) { return cube(dye + "_concrete").on(Shelf::Colour); });
  dyed([](Dye dye) { return terracotta(dye + "_terracotta"); });
  dyed([](Dye dye) { return terracotta(dye + "_glazed_terracotta").shining(kDamp); });
  dyed([](Dye dye) { return glass(dye + "_stained_glass"); });
}

void addStones(Table& table) {
  for (const char* name :
       {"smooth_stone", "chiseled_stone_bricks", "polished_andesite", "polished_granite",
        "polished_diorite", "cracked_deepslate_bricks", "chiseled_deepslate",
        "chiseled_polished_blackstone", "smooth_basalt", "dripstone_block", "packed_mud",
        "netherrack", "end_stone", "prismarine_bricks", "dark_prismarine", "purpur_block",
        "quartz_bricks", "chiseled_quartz_block"})
    table.push_back(cube(name));
  for (const char* name : {"diorite", "tuff", "polished_tuff", "tuff_bricks", "cobbled_deepslate",
                           "polished_deepslate", "deepslate_bricks", "deepslate_tiles",
                           "polished_blackstone", "polished_blackstone_bricks", "mud_bricks",
                           "resin_bricks", "red_nether_bricks", "end_stone_bricks", "prismarine"})
    table.push_back(walling(name));
  table.push_back(cube("nether_bricks").alsoAs({Shape::Wall, Shape::Fence}));
  table.push_back(walling("red_sandstone").capped("red_sandstone_top"));
  for (const std::string stone : {"sandstone", "red_sandstone"}) {
    table.push_back(cube("cut_" + stone).capped(stone + "_top"));
    table.push_back(cube("chiseled_" + stone).capped(stone + "_top"));
    table.push_back(cube("smooth_" + stone).showing(stone + "_top"));
  }
  table.push_back(cube("quartz_block").showing("quartz_block_side").capped("quartz_block_top"));
  table.push_back(cube("smooth_quartz").showing("quartz_block_bottom"));
  table.push_back(pillar("quartz_pillar", Material::Stone));
  table.push_back(pillar("purpur_pillar", Material::Stone));
}

void addMinerals(Table& table) {
  for (const char* name :
       {"copper_block", "cut_copper", "exposed_copper", "exposed_cut_copper", "netherite_block"})
    table.push_back(cube(name, Material::Metal).shining(kMetal));
  for (const char* name :
       {"weathered_copper", "weathered_cut_copper", "oxidized_copper", "oxidized_cut_copper"})
    table.push_back(cube(name, Material::Metal));
  for (const char* name : {"diamond_block", "emerald_block", "redstone_block"})
    table.push_back(cube(name, Material::Metal).shining(kPolished));
  table.push_back(cube("lapis_block"));
  table.push_back(cube("coal_block").shining(kDamp));
}

void addWoods(Table& table) {
  const auto trunk = [&](const std::string& log, const std::string& allBark) {
    table.push_back(pillar(log, Material::Wood));
    table.push_back(cube(allBark, Material::Wood).showing(log));
  };
  for (const std::string tree : {"birch", "dark_oak", "acacia", "cherry", "jungle", "mangrove",
                                 "bamboo", "crimson", "warped"})
    table.push_back(planks(tree));
  for (const std::string tree : {"jungle", "mangrove"}) trunk(tree + "_log", tree + "_wood");
  for (const std::string tree :
       {"oak", "spruce", "birch", "dark_oak", "acacia", "cherry", "jungle", "mangrove"})
    trunk("stripped_" + tree + "_log", "stripped_" + tree + "_wood");
  for (const std::string fungus : {"crimson", "warped", "stripped_crimson", "stripped_warped"})
    trunk(fungus + "_stem", fungus + "_hyphae");
  table.push_back(cube("bookshelf", Material::Wood).capped("oak_planks"));
  table.push_back(cube("barrel", Material::Wood).onEnd());
}

void addProduce(Table& table) {
  table.push_back(wild("hay_block", Material::Grass).onEnd());
  table.push_back(wild("bone_block", Material::Stone).onEnd());
  table.push_back(wild("blue_ice", Material::Glass).shining(kPolished));
  for (const char* name :
       {"honeycomb_block", "slime_block", "red_mushroom_block", "brown_mushroom_block"})
    table.push_back(wild(name, Material::Earth));
}

void addLights(Table& table) {
  table.push_back(lamp("white_lamp").glowing(15, 15, 15));
  table.push_back(lamp("orange_lamp").glowing(15, 10, 2));
  table.push_back(lamp("yellow_lamp").glowing(15, 14, 3));
  table.push_back(lamp("cyan_lamp").glowing(3, 14, 15));
  table.push_back(lamp("purple_lamp").glowing(11, 3, 15));
  table.push_back(lamp("magenta_lamp").glowing(15, 3, 14));
  table.push_back(lamp("pink_lamp").glowing(15, 10, 12));
  table.push_back(lamp("sea_lantern").glowing(12, 15, 15));
  table.push_back(lamp("redstone_lamp").showing("redstone_lamp_on").glowing(15, 12, 8));
  table.push_back(lamp("shroomlight").glowing(15, 11, 7));
  table.push_back(torch("soul_torch").glowing(5, 10, 11));
  table.push_back(torch("redstone_torch").glowing(8, 2, 1));
  table.push_back(lantern("soul_lantern").glowing(6, 11, 12));
}

void addFittings(Table& table) {
  table.push_back(cube("rope_block", Material::Grass).on(Shelf::Fitting));
  table.push_back(door("oak"));
  table.push_back(trapdoor("oak"));
  table.push_back(fitting("ladder", Form::Fixture, Shape::Ladder));
  table.push_back(torch("torch").glowing(14, 11, 7));
  table.push_back(lantern("lantern").glowing(15, 12, 8));
  for (const char* wood : {"spruce", "birch", "dark_oak", "acacia", "cherry", "jungle", "mangrove",
                           "bamboo", "crimson", "warped"}) {
    table.push_back(door(wood));
    table.push_back(trapdoor(wood));
  }
  table.push_back(door("iron").of(Material::Metal));
  table.push_back(trapdoor("iron").of(Material::Metal));
  table.push_back(fitting("iron_bars", Form::Shaped, Shape::Pane).of(Material::Metal));
}

}  // namespace

std::vector<CatalogueEntry> blockCatalogue() {
  Table table = namedInCode();
  for (const auto addTo :
       {addFittings, addStones, addMinerals, addWoods, addDyed, addLights, addProduce})
    addTo(table);
  return table;
}

BlockType paintType() { return cube("paint").tinted(Tint::Paint).on(Shelf::Colour); }

}  // namespace farfell
