#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/coordinates.h"

namespace farfell {

/// One state of one kind of block: a row of the block table. The numbers are not stable, so
/// anything lasting uses names. Values from 0x8000 up are reserved for 15-bit paint colours.
// clang-format off
enum class Block : std::uint16_t {
  Air, Water, Lava, Stone, Deepslate, Bedrock, Andesite, Granite, Calcite, Gravel, Dirt,
  CoarseDirt, Mud, Clay, MossBlock, Sand, RedSand, GrassBlock, Podzol, Sandstone, SnowBlock, Ice,
  PackedIce, Ash, Basalt, Blackstone, Obsidian, MagmaBlock, Terracotta, WhiteTerracotta,
  OrangeTerracotta, YellowTerracotta, RedTerracotta, BrownTerracotta, LightGrayTerracotta,
  CoalOre, IronOre, CopperOre, GoldOre, DiamondOre, Cobblestone, MossyCobblestone, StoneBricks,
  MossyStoneBricks, CrackedStoneBricks, Bricks, OakPlanks, SprucePlanks, IronBlock, GoldBlock,
  OakLog, OakWood, BirchLog, BirchWood, SpruceLog, SpruceWood, DarkOakLog, DarkOakWood, AcaciaLog,
  AcaciaWood, CherryLog, CherryWood, DeadLog, DeadWood, OakLeaves, BirchLeaves, SpruceLeaves,
  DarkOakLeaves, AcaciaLeaves, WillowLeaves, MapleLeaves, CherryLeaves, Cactus, ShortGrass, Fern,
  DeadBush, Reeds, Poppy, Dandelion, Cornflower, OxeyeDaisy, Allium, RedMushroom, BrownMushroom,
  LilyPad, GlowFungus, AmethystCluster, AzureCluster, AmethystBlock, AzureBlock, Glowstone,
  RedLamp, GreenLamp, BlueLamp, Glass, RedStainedGlass, GreenStainedGlass, BlueStainedGlass,
};
// clang-format on

inline constexpr int kBlockCount = static_cast<int>(Block::BlueStainedGlass) + 1;

/// How a block fills its cell, which decides how it is meshed, lit and collided with.
enum class Form : std::uint8_t {
  None,
  Cube,    ///< Opaque.
  Leaves,  ///< A cube with holes that dims daylight.
  Glass,   ///< A blended cube.
  Water,   ///< Blended, dims daylight, and can be swum in.
  Lava,    ///< Opaque, and can be swum in.
  Plant,   ///< Two crossed cut-outs.
  Pad,     ///< A cut-out that floats on the water below it.
};

/// Which of the climate's colours multiplies a grey texture.
enum class Tint : std::uint8_t { None, Grass, Foliage, Needles, Water };

/// What a block sounds like when it is trodden on, broken or placed.
// clang-format off
enum class Material : std::uint8_t {
  Stone, Earth, Grass, Gravel, Sand, Snow, Wood, Leaves, Glass, Metal,
};
// clang-format on

inline constexpr int kMaterialCount = static_cast<int>(Material::Metal) + 1;

/// Blinn-Phong parameters.
struct Shine {
  float strength = 0;
  float exponent = 1;
};

inline constexpr int kMaxLight = 15;

/// Red, green and blue light from 0 to kMaxLight. Each falls by one for every block it travels.
using Glow = std::array<std::uint8_t, 3>;

struct BlockType {
  std::string_view name{};
  Form form = Form::Cube;
  Material material = Material::Stone;
  /// Names of pictures in textures/.
  std::string_view top{}, side{}, bottom{};
  /// If set, this is laid over the side and is all that the tint colours there and underneath.
  std::string_view overlay{};
  Tint tint = Tint::None;
  Shine shine{};
  Glow glow{};

  bool glows() const { return glow[0] + glow[1] + glow[2] > 0; }
};

extern const std::array<BlockType, kBlockCount> kBlockTable;

constexpr int indexOf(Block block) { return static_cast<int>(block); }
inline const BlockType& typeOf(Block block) { return kBlockTable[indexOf(block)]; }
inline Form formOf(Block block) { return typeOf(block).form; }
std::optional<Block> blockNamed(std::string_view name);

/// Stops light and sight.
inline bool isOpaque(Block block) {
  return formOf(block) == Form::Cube || formOf(block) == Form::Lava;
}
/// Stops bodies.
inline bool isSolid(Block block) {
  const Form form = formOf(block);
  return form == Form::Cube || form == Form::Leaves || form == Form::Glass;
}
inline bool isFluid(Block block) {
  return formOf(block) == Form::Water || formOf(block) == Form::Lava;
}
inline bool stopsRain(Block block) { return isSolid(block) || isFluid(block); }
/// Small, and rests on the block below.
inline bool isPlant(Block block) {
  return formOf(block) == Form::Plant || formOf(block) == Form::Pad;
}
inline bool canRestOn(Block plant, Block below) {
  if (formOf(plant) == Form::Pad) return below == Block::Water;
  return isSolid(below) || (plant == Block::Reeds && below == Block::Reeds);
}
/// Whether water that has this block above it ends in a surface, a little short of its cell's top.
inline bool dipsBeneath(Block above) { return above != Block::Water && !isOpaque(above); }

}  // namespace farfell
