#include "formats/vanilla.h"

#include <array>
#include <map>
#include <utility>

#include "formats/minecraft_state.h"

namespace farfell {
namespace {

/// Minecraft has every name that is one of `starts` and then one of `ends`, where "-" is nothing.
struct Family {
  std::string_view starts;
  std::string_view ends;
};

// clang-format off
/// Names that are not here are never written, so a new material needs no entry to be safe.
constexpr auto kFamilies = std::to_array<Family>({
    {"white light_gray gray black brown red orange yellow lime green cyan light_blue blue purple "
     "magenta pink",
     "_wool _carpet _concrete _terracotta _glazed_terracotta _stained_glass _stained_glass_pane"},
    {"oak spruce birch jungle acacia dark_oak mangrove cherry bamboo crimson warped",
     "_planks _slab _stairs _fence _fence_gate _door _trapdoor"},
    {"oak spruce birch jungle acacia dark_oak mangrove cherry", "_log _wood _leaves"},
    {"stripped_oak stripped_spruce stripped_birch stripped_jungle stripped_acacia "
     "stripped_dark_oak stripped_mangrove stripped_cherry",
     "_log _wood"},
    {"crimson warped stripped_crimson stripped_warped", "_stem _hyphae"},
    {"cobblestone mossy_cobblestone granite diorite andesite cobbled_deepslate polished_deepslate "
     "tuff polished_tuff sandstone red_sandstone prismarine blackstone polished_blackstone",
     "- _slab _stairs _wall"},
    {"brick stone_brick mossy_stone_brick deepslate_brick deepslate_tile tuff_brick mud_brick "
     "resin_brick nether_brick red_nether_brick polished_blackstone_brick end_stone_brick",
     "s _slab _stairs _wall"},
    {"stone polished_granite polished_diorite polished_andesite smooth_sandstone smooth_quartz "
     "smooth_red_sandstone dark_prismarine cut_copper exposed_cut_copper weathered_cut_copper "
     "oxidized_cut_copper",
     "- _slab _stairs"},
    {"prismarine_brick", "s _slab _stairs"},
    {"quartz purpur", "_block _pillar _slab _stairs"},
    {"smooth_stone cut_sandstone cut_red_sandstone", "- _slab"},
    {"cracked_stone chiseled_stone cracked_deepslate quartz", "_bricks"},
    {"chiseled_", "deepslate polished_blackstone quartz_block sandstone red_sandstone"},
    {"exposed weathered oxidized", "_copper"},
    {"coal iron copper gold diamond emerald lapis redstone", "_ore _block"},
    {"moss grass snow magma amethyst dripstone netherite hay bone honeycomb slime", "_block"},
    {"red_mushroom brown_mushroom", "- _block"},
    {"iron", "_door _trapdoor _bars"},
    {"- soul_", "torch lantern"},
    {"- packed_ blue_", "ice"},
    {"-",
     "air structure_void water lava deepslate bedrock calcite gravel dirt coarse_dirt mud "
     "packed_mud clay sand red_sand podzol basalt smooth_basalt obsidian terracotta netherrack "
     "end_stone cactus short_grass fern dead_bush poppy dandelion cornflower oxeye_daisy allium "
     "lily_pad amethyst_cluster glowstone sea_lantern shroomlight redstone_lamp redstone_torch "
     "glass glass_pane ladder bookshelf barrel moss_carpet nether_brick_fence"},
});
// clang-format on

std::vector<bool> sharedRows() {
  std::vector<bool> shared(kBlockTable.size());
  for (const auto& [starts, ends] : kFamilies) {
    for (const std::string_view start : split(starts, ' ')) {
      for (const std::string_view end : split(ends, ' ')) {
        std::string name = std::string{start}.append(end);
        std::erase(name, '-');
        if (const std::optional<Block> kind = blockNamed(name)) shared[rowOf(*kind)] = true;
      }
    }
  }
  return shared;
}

std::vector<Block> standInsAmong(const std::vector<bool>& rows) {
  std::vector<Block> kinds;
  std::ranges::copy_if(blockKinds(), std::back_inserter(kinds),
                       [&](Block kind) { return rows[rowOf(kind)]; });
  std::erase(kinds, Block::AmethystBlock);  // Minecraft's is dark, so it cannot be a lamp.
  return kinds;
}

/// In the alphabetical order that the format asks for.
using Properties = std::map<std::string_view, std::string>;

Properties propertiesOf(Block block, const Joins& joins) {
  constexpr std::array kBends{"straight", "inner_left", "inner_right", "outer_left", "outer_right"};
  const auto truth = [](bool value) { return value ? "true" : "false"; };
  const auto nameOf = [](Face face) { return std::string{kMinecraftFaces[indexOf(face)]}; };
  const auto sides = [&](Properties properties, const char* joined, const char* free) {
    for (const Face side : kSides)
      properties[kMinecraftFaces[indexOf(side)]] = joins.sides[indexOf(side)] ? joined : free;
    return properties;
  };
  const Pose& pose = poseOf(block);
  const std::string facing = nameOf(pose.facing);
  const char* half = pose.upper ? "top" : "bottom";

  // Otherwise leaves that are far from a log decay, and the lamp is dark.
  if (formOf(block) == Form::Leaves) return {{"persistent", "true"}};
  if (typeOf(block).name == "redstone_lamp") return {{"lit", "true"}};
  if (typeOf(block).name == "barrel") return {{"facing", nameOf(faceAlong(pose.axis, true))}};
  switch (shapeOf(block)) {
    case Shape::Pillar: return {{"axis", std::string(1, "xyz"[pose.axis])}};
    case Shape::Fluid: return {{"level", std::to_string(pose.level)}};
    case Shape::Slab: return {{"type", half}};
    case Shape::Stairs:
      return {{"facing", facing}, {"half", half}, {"shape", kBends[static_cast<int>(joins.bend)]}};
    case Shape::Fence:
    case Shape::Pane: return sides({}, "true", "false");
    case Shape::Wall: return sides({{"up", truth(joins.post)}}, "low", "none");
    case Shape::Gate: return {{"facing", facing}, {"open", truth(pose.open)}};
    case Shape::Door:
      return {{"facing", facing},
              {"half", pose.upper ? "upper" : "lower"},
              {"hinge", pose.rightHinged ? "right" : "left"},
              {"open", truth(pose.open)}};
    case Shape::Trapdoor: return {{"facing", facing}, {"half", half}, {"open", truth(pose.open)}};
    case Shape::Lantern: return {{"hanging", truth(pose.upper)}};
    case Shape::Ladder:
    case Shape::Torch:
      if (pose.facing != Face::Up) return {{"facing", facing}};
      break;
    case Shape::Whole:
    case Shape::Carpet: break;
  }
  return {};
}

}  // namespace

Vanilla::Vanilla(const BlockColours& colours)
    : colours_(colours), shared_(sharedRows()), standIns_(colours, standInsAmong(shared_)) {}

std::string Vanilla::stateOf(const JoinedBlock& joined) const {
  Block block = joined.block;
  if (!has(block)) {
    // By colour alone, reeds would be flowers.
    Likeness likeness = Likeness::of(block == Block::Reeds ? Block::Fern : kindOf(block), colours_);
    if (isPaint(block)) likeness.words = {"concrete", "terracotta", "wool"};
    block = posed(standIns_(likeness), poseOf(block));
  }
  std::string state = "minecraft:" + typeOf(block).name;
  if (shapeOf(block) == Shape::Torch && poseOf(block).facing != Face::Up)
    state.insert(state.rfind("torch"), "wall_");
  const Properties properties = propertiesOf(block, joined.joins);
  for (char before = '['; const auto& [key, value] : properties)
    state.append(1, std::exchange(before, ',')).append(key).append("=").append(value);
  return properties.empty() ? state : state + "]";
}

}  // namespace farfell
