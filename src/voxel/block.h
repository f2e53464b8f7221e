#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/colour.h"
#include "core/coordinates.h"

namespace farfell {

/// One state of one kind of block: a row of the block table, or from Paint up a 15-bit colour.
/// Only the kinds that code speaks of have names here. The numbers are not stable, so anything
/// lasting uses stateName().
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
  Void,  ///< Never in a world. In a Volume, it leaves what is there.
  Paint = 0x8000,
};
// clang-format on

/// How a block fills its cell, which decides how it is meshed, lit and collided with.
enum class Form : std::uint8_t {
  None,
  Cube,     ///< Opaque.
  Leaves,   ///< A cube with holes that dims daylight.
  Glass,    ///< A blended cube.
  Water,    ///< Blended, dims daylight, and can be swum in.
  Lava,     ///< Opaque, and can be swum in.
  Plant,    ///< Two crossed cut-outs.
  Pad,      ///< A cut-out that floats on the water below it.
  Shaped,   ///< A few boxes, by its Shape, that stop bodies.
  Fixture,  ///< A few boxes that hang on a neighbour and stop nothing.
};

/// Which boxes a block is made of (voxel/shape.h), and which parts of its Pose can vary.
enum class Shape : std::uint8_t {
  Whole,
  Pillar,  ///< axis
  Fluid,   ///< level
  Slab,    ///< upper
  Stairs,  ///< facing, upper
  Fence,
  Wall,
  Pane,
  Carpet,
  Gate,      ///< facing, open
  Door,      ///< facing, upper, open, rightHinged
  Trapdoor,  ///< facing, upper, open
  Ladder,    ///< facing
  Torch,     ///< facing, which is Up unless it is on a wall
  Lantern,   ///< upper, if it hangs
};

/// How a block lies in its cell. The meanings are those of Minecraft's block states: stairs rise
/// towards `facing`, a door faces the way that its builder looked, and a ladder, torch or trapdoor
/// faces away from what holds it.
struct Pose {
  static constexpr int kThinnest = 7;
  static constexpr int kFalling = 8;

  Face facing = Face::North;
  std::uint8_t axis = 1;
  std::uint8_t level = 0;  ///< 0 for a source, then up to kThinnest, or kFalling.
  bool upper = false;
  bool open = false;
  bool rightHinged = false;

  bool operator==(const Pose&) const = default;
};

/// What multiplies a grey texture: one of the climate's colours, or the block's own.
enum class Tint : std::uint8_t { None, Grass, Foliage, Needles, Water, Paint };

/// Where the block picker keeps a kind.
enum class Shelf : std::uint8_t { Stone, Wood, Colour, Glass, Light, Nature, Fitting };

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
  std::string name{};  ///< Of the kind, whatever its pose.
  Form form = Form::Cube;
  Shape shape = Shape::Whole;
  Pose pose{};
  Block kind = Block::Air;  ///< The same in its usual pose.
  Block base = Block::Air;  ///< The kind that it is cut from and shares pictures with, or its own.
  FaceSet sealed{};  ///< The sides of the cell that it covers wholly against light and sight.
  Shelf shelf = Shelf::Stone;
  Material material = Material::Stone;
  /// Names of pictures in textures/. A door's top is its upper half.
  std::string top{}, side{}, bottom{};
  /// If set, this is laid over the side and is all that the tint colours there and underneath.
  std::string overlay{};
  Tint tint = Tint::None;
  Shine shine{};
  Glow glow{};

  bool glows() const { return glow[0] + glow[1] + glow[2] > 0; }
};

std::vector<BlockType> makeBlockTable();
/// Every state but paint, and then one row for all of that.
inline const std::vector<BlockType> kBlockTable = makeBlockTable();

constexpr int indexOf(Block block) { return static_cast<int>(block); }
constexpr bool isPaint(Block block) { return block >= Block::Paint; }
inline std::size_t rowOf(Block block) {
  return isPaint(block) ? kBlockTable.size() - 1 : static_cast<std::size_t>(block);
}
/// The block of that row: white, for paint.
Block blockInRow(std::size_t row);
inline const BlockType& typeOf(Block block) { return kBlockTable[rowOf(block)]; }
inline Form formOf(Block block) { return typeOf(block).form; }
inline Shape shapeOf(Block block) { return typeOf(block).shape; }
inline const Pose& poseOf(Block block) { return typeOf(block).pose; }
/// The block in its usual pose.
inline Block kindOf(Block block) { return isPaint(block) ? block : typeOf(block).kind; }

/// The nearest of the 32,768 colours.
Block paintOf(Rgb colour);
Rgb colourOfPaint(Block paint);

/// Such as `stone`, `oak_stairs[facing=east,half=top]` or `paint[colour=#ff8400]`. Whatever is as
/// in the usual pose is left out.
std::string stateName(Block block);
/// The reverse of stateName().
std::optional<Block> blockNamed(std::string_view name);
/// hashOfText(stateName(block)), which is the same in every version.
std::uint64_t nameHash(Block block);

/// Every kind that a world can hold, in its usual pose, without air and paint.
std::span<const Block> blockKinds();
/// The same kind in that pose. What its shape cannot vary, or cannot vary so, is ignored.
Block posed(Block block, const Pose& pose);

/// Stops light and sight.
inline bool isOpaque(Block block) {
  return formOf(block) == Form::Cube || formOf(block) == Form::Lava;
}
/// Stops bodies.
inline bool isSolid(Block block) {
  const Form form = formOf(block);
  return form == Form::Cube || form == Form::Leaves || form == Form::Glass || form == Form::Shaped;
}
/// Is solid throughout its cell.
inline bool isWhole(Block block) { return isSolid(block) && formOf(block) != Form::Shaped; }
inline bool isWater(Block block) { return formOf(block) == Form::Water; }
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
  return isWhole(below) || (plant == Block::Reeds && below == Block::Reeds);
}
/// Whether water that has this block above it ends in a surface, a little short of its cell's top.
inline bool dipsBeneath(Block above) { return !isWater(above) && !isOpaque(above); }

}  // namespace farfell
