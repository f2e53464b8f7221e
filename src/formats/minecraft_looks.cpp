#include "formats/minecraft_looks.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>
#include <variant>

#include "core/text.h"

namespace farfell {

// clang-format off
enum class MinecraftLooks::Outline : std::uint8_t {
  Cube, Pillar, Leaves, Glass, Water, Plant, Slab, Stairs, Fence, Wall, Pane, Carpet, Gate, Door,
  Trapdoor, Ladder, Torch, Lantern,
  Stalk,   ///< A plant that grows on itself.
  Mounted, ///< Small or flat, on a wall, floor or ceiling.
  Layers,
};
// clang-format on

namespace {

/// Phrases, and the block of ours or the colour that names with them in look like. The names of
/// our own materials, woods and dyes need no entry.
struct Stuff {
  std::variant<std::string_view, std::uint32_t> look;
  std::string_view phrases;
};

constexpr std::uint32_t kUnknownColour = 0x808080;

// clang-format off
constexpr auto kStuffs = std::to_array<Stuff>({
    {"oak_planks", "crafting crafter loom lectern beehive bee composter chest daylight "
                   "piston_head petrified wood wooden log planks door trapdoor fence sign"},
    {"spruce_planks", "note jukebox cartography campfire tripwire_hook"},
    {"birch_planks", "fletching"},
    {"bamboo_planks", "scaffolding"},
    {"bookshelf", "chiseled_bookshelf"},
    {0xe6dcd7U, "pale_oak stripped_pale_oak"},
    {0x6e7668U, "pale_moss pale_hanging pale_oak_leaves"},
    {0x574d4aU, "pale_oak_log pale_oak_wood creaking"},
    {"oak_leaves", "leaves azalea flowering_azalea jungle_leaves mangrove_leaves"},
    {"cobblestone", "furnace dispenser dropper piston sticky stonecutter"},
    {"iron_trapdoor", "lever stone_button"},
    {"smooth_stone", "lodestone repeater comparator grindstone"},
    {"polished_deepslate", "observer smoker blast smithing vault reinforced"},
    {"polished_blackstone", "anvil cauldron water_cauldron lava_cauldron powder_snow_cauldron "
                            "hopper spawner heavy_core wither"},
    {"iron_bars", "chain"},
    {"exposed_copper", "exposed"},
    {"weathered_copper", "weathered"},
    {"oxidized_copper", "oxidized"},
    {"blackstone", "gilded"},
    {"calcite", "target"},
    {"obsidian", "crying ender_chest respawn enchanting dragon end_portal end_gateway"},
    {0x0d1e24U, "sculk"},
    {"iron_block", "heavy"},
    {"gold_block", "light_weighted bell brewing"},
    {"cut_copper", "lightning"},
    {"iron_ore", "redstone_ore"},
    {"diamond_ore", "lapis_ore emerald_ore"},
    {0xa6876aU, "raw_iron"},
    {"netherrack", "nether_gold nether_quartz crimson_nylium"},
    {0x5f4037U, "ancient"},
    {0x4e3c2fU, "soul_sand soul_soil mangrove_roots muddy"},
    {"dirt", "farmland rooted hanging_roots"},
    {0x94794aU, "dirt_path grass_path"},
    {0x6f6265U, "mycelium"},
    {"light_gray_wool", "rail tripwire skeleton skull"},
    {"andesite", "dead_tube_coral_block dead_brain_coral_block dead_bubble_coral_block "
                 "dead_fire_coral_block dead_horn_coral_block"},
    {0xd8d0c4U, "mushroom_stem candle cobweb cake frogspawn turtle"},
    {"terracotta", "flower_pot decorated cocoa player head"},
    {"sea_lantern", "beacon conduit verdant pearlescent"},
    {"glowstone", "ochre"},
    {"shroomlight", "jack"},
    {"torch", "torch end_rod fire"},
    {"soul_torch", "soul"},
    {"white_wool", "powder_snow"},
    {"red_wool", "redstone tnt fire_coral nether_wart_block weeping"},
    {"orange_wool", "pumpkin honey resin"},
    {"yellow_wool", "sponge horn"},
    {"pink_wool", "brain spore"},
    {"magenta_wool", "bubble"},
    {"purple_wool", "nether_portal shulker chorus"},
    {"blue_wool", "tube"},
    {"cyan_wool", "warped_wart warped_nylium twisting"},
    {"green_wool", "pickle zombie"},
    {"green_stained_glass", "vine vines dripleaf"},
    {"lime_wool", "melon creeper"},
    {0x7d9482U, "lichen"},
    {0x323b27U, "dried_kelp"},
    {0x5e4030U, "redstone_lamp"},
    {"glass", "barrier light"},
    {"black_stained_glass", "tinted"},
    {"short_grass", "grass wheat carrots potatoes beetroots sprouts crop melon_stem pumpkin_stem"},
    {"fern", "sapling propagule bush sweet_berry oak_sapling spruce_sapling birch_sapling "
             "jungle_sapling acacia_sapling dark_oak_sapling pale_oak_sapling bamboo_sapling "
             "potted_bamboo "
             "potted_cactus potted_azalea potted_flowering mangrove_propagule warped_roots"},
    {"poppy", "red_tulip rose crimson_roots fire_coral_fan"},
    {"dandelion", "orange_tulip torchflower"},
    {"cornflower", "blue_orchid"},
    {"oxeye_daisy", "white_tulip azure_bluet lily eyeblossom"},
    {"allium", "pink_tulip cherry_sapling"},
    {"red_mushroom", "crimson_fungus nether_wart"},
    {"brown_mushroom", "warped_fungus"},
    {"dead_bush", "dead wither_rose"},
    {"amethyst_cluster", "amethyst_bud"},
});

/// Phrases in the names of what glows unless a property says that it is out.
constexpr std::string_view kGlowing =
    "torch lantern lamp fire campfire froglight beacon conduit end_rod amethyst_bud jack";
// clang-format on

/// Visits each run of whole words, earliest and then longest first, until one is accepted.
bool anyPhrase(std::string_view name, auto&& accept) {
  constexpr std::ptrdiff_t kLongest = 4;
  const std::vector<std::string_view> words = split(name, '_');
  for (auto first = words.begin(); first != words.end(); ++first)
    for (auto end = first + std::min(kLongest, words.end() - first); end != first; --end)
      if (accept(std::string_view{first->begin(), end[-1].end()})) return true;
  return false;
}

bool glows(const MinecraftState& state) {
  static const std::vector<std::string_view> kPhrases = split(kGlowing, ' ');
  if (!state["lit"].empty()) return state["lit"] == "true";
  if (state.name().starts_with("fire_coral") || state.name().starts_with("dead_")) return false;
  return anyPhrase(state.name(), [](std::string_view phrase) {
    return std::ranges::find(kPhrases, phrase) != kPhrases.end();
  });
}

/// The way that a thing faces, away from what holds it.
Face mountingOf(const MinecraftState& state) {
  if (state["face"] == "ceiling" || state["attachment"] == "ceiling" ||
      state.name() == "spore_blossom")
    return Face::Down;
  if (state["face"] == "floor") return Face::Up;
  for (const Face face : kFaces)  // Vines and lichen name the sides that they cover.
    if (state[kMinecraftFaces[indexOf(face)]] == "true") return opposite(face);
  return state.pose().facing;
}

}  // namespace

MinecraftLooks::MinecraftLooks(const BlockColours& colours) {
  for (const auto& [look, phrases] : kStuffs) {
    const auto* name = std::get_if<std::string_view>(&look);
    const Likeness likeness = name != nullptr
                                  ? Likeness::of(blockNamed(*name).value(), colours)
                                  : Likeness{.colour = Rgb::hex(std::get<1>(look)).unit()};
    for (const std::string_view phrase : split(phrases, ' ')) stuffs_.emplace(phrase, likeness);
  }
  for (const Block kind : blockKinds()) {
    if (typeOf(kind).base != kind) continue;
    const std::string& name = typeOf(kind).name;
    stuffs_.emplace(name, Likeness::of(kind, colours));
    for (const std::string_view ending : {"_planks", "_block", "_wool", "s"})
      if (name.ends_with(ending))
        stuffs_.emplace(name.substr(0, name.size() - ending.size()), Likeness::of(kind, colours));
  }

  // By how names end. The longest ending counts.
  using enum Outline;
  const std::initializer_list<std::pair<Outline, std::string_view>> endings{
      {Cube, "mushroom_stem jack_o_lantern mangrove_roots powder_snow"},
      {Pillar, "log stem pillar bamboo_block"},
      {Leaves, "leaves azalea"},
      {Glass, "glass barrier light spawner vault honey_block nether_portal grate"},
      {Water, "seagrass kelp kelp_plant bubble_column"},
      {Plant,
       "sapling propagule grass bush tulip orchid bluet valley rose torchflower eyeblossom flower "
       "fungus roots sprouts wart wheat carrots potatoes beetroots crop melon_stem pumpkin_stem "
       "coral fan bud"},
      {Stalk,
       "tall_grass large_fern sunflower lilac peony rose_bush pitcher_plant pitcher_crop cane "
       "bamboo small_dripleaf"},
      {Slab,
       "slab bed head skull campfire stonecutter detector enchanting_table cake sensor "
       "shrieker egg heavy_core conduit"},
      {Stairs, "stairs lectern"},
      {Fence, "fence sign lightning_rod scaffolding chorus_plant cocoa stand"},
      {Wall, "wall anvil grindstone hopper pointed_dripstone decorated_pot"},
      {Pane,
       "pane bars chain banner cobweb vines vines_plant hanging_roots hanging_moss "
       "dripleaf_stem"},
      {Carpet,
       "carpet wire repeater comparator rail plate tripwire petals pickle candle pot "
       "frogspawn litter wildflowers dripleaf"},
      {Gate, "gate"},
      {Door, "door"},
      {Trapdoor, "trapdoor"},
      {Ladder, "ladder"},
      {Torch, "torch end_rod fire"},
      {Lantern, "lantern"},
      {Mounted,
       "button lever hook wall_sign wall_fan wall_head wall_skull vine lichen "
       "vein clump blossom piston_head"},
      {Fence, "hanging_sign bell"},
      {Layers, "snow"}};
  for (const auto& [outline, phrases] : endings)
    for (const std::string_view phrase : split(phrases, ' ')) outlines_.emplace(phrase, outline);
}

MinecraftLooks::Outline MinecraftLooks::outlineOf(const MinecraftState& state) const {
  const std::string_view name = state.name();
  if (name.starts_with("potted_")) return Outline::Plant;
  for (const std::string_view word : split(name, '_')) {
    const auto found = outlines_.find({word.begin(), name.end()});
    if (found != outlines_.end()) return found->second;
  }
  // A mod's name may say nothing, but its properties are likely to be Minecraft's.
  if (state["type"] == "top" || state["type"] == "bottom") return Outline::Slab;
  if (!state["half"].empty() && !state["shape"].empty()) return Outline::Stairs;
  if (!state["hinge"].empty()) return Outline::Door;
  return Outline::Cube;
}

Likeness MinecraftLooks::stuffOf(std::string_view name) const {
  Likeness stuff{.colour = Rgb::hex(kUnknownColour).unit()};
  anyPhrase(name, [&](std::string_view phrase) {
    const auto found = stuffs_.find(phrase);
    if (found != stuffs_.end()) stuff = found->second;
    return found != stuffs_.end();
  });
  return stuff;
}

MinecraftLooks::Guess MinecraftLooks::operator()(const MinecraftState& state) const {
  Guess guess{stuffOf(state.name()), state.pose()};
  Likeness& likeness = guess.likeness;
  std::ranges::copy(split(state.name(), '_'), std::back_inserter(likeness.words));
  likeness.glows = glows(state);
  const auto as = [&](Form form, Shape shape = Shape::Whole) {
    likeness.form = form;
    likeness.shape = shape;
    return guess;
  };

  using enum Outline;
  // What lies on the floor is a carpet, but none of those looks like wood.
  const bool wooden = std::ranges::count(likeness.words, "planks") != 0;
  Outline outline = outlineOf(state);
  if (outline == Carpet && likeness.glows) outline = Torch;
  if (outline == Carpet && wooden) outline = Trapdoor;
  if ((outline == Torch || outline == Lantern) && !likeness.glows) outline = Mounted;
  switch (outline) {
    case Cube: break;
    case Pillar: return as(Form::Cube, Shape::Pillar);
    case Leaves: return as(Form::Leaves);
    case Glass: return as(Form::Glass);
    case Water: return as(Form::Water, Shape::Fluid);
    case Plant: return as(Form::Plant);
    case Slab: return as(Form::Shaped, Shape::Slab);
    case Stairs: return as(Form::Shaped, Shape::Stairs);
    case Fence: return as(Form::Shaped, Shape::Fence);
    case Wall: return as(Form::Shaped, Shape::Wall);
    case Pane: return as(Form::Shaped, Shape::Pane);
    case Carpet: return as(Form::Shaped, Shape::Carpet);
    case Gate: return as(Form::Shaped, Shape::Gate);
    case Door: return as(Form::Shaped, Shape::Door);
    case Trapdoor: return as(Form::Shaped, Shape::Trapdoor);
    case Ladder: return as(Form::Fixture, Shape::Ladder);
    case Lantern: return as(Form::Fixture, Shape::Lantern);
    case Torch:
      guess.pose.upper = guess.pose.facing == Face::Down;
      return as(Form::Fixture, guess.pose.upper ? Shape::Lantern : Shape::Torch);
    case Stalk: likeness = stuffOf("reeds"); return guess;
    case Mounted: {
      const Face face = mountingOf(state);
      guess.pose = {.facing = face, .upper = face == Face::Down, .open = axisOf(face) != 1};
      return as(Form::Shaped, face == Face::Up && !wooden ? Shape::Carpet : Shape::Trapdoor);
    }
    case Layers: {
      const int eighths = numberFrom<int>(state["layers"]).value_or(1);
      if (eighths < 7) return as(Form::Shaped, eighths < 3 ? Shape::Carpet : Shape::Slab);
    }
  }
  return as(Form::Cube);
}

}  // namespace farfell
