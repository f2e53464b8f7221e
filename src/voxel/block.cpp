#include "voxel/block.h"

#include <charconv>
#include <map>
#include <unordered_map>
#include <utility>

#include "core/hash.h"
#include "voxel/catalogue.h"

namespace farfell {
namespace {

constexpr Block kWhitePaint{0xffff};
constexpr std::string_view kPaintPrefix = "paint[colour=#";

/// The usual one first.
std::vector<Pose> posesOf(Shape shape) {
  std::vector<Pose> poses{{}};
  const auto vary = [&]<typename Part>(Part Pose::*part, const std::vector<Part>& values) {
    std::vector<Pose> varied;
    for (const Part value : values)
      for (const Pose& pose : poses) varied.emplace_back(pose).*part = value;
    poses = std::move(varied);
  };
  const auto among = [&](auto... shapes) { return ((shape == shapes) || ...); };
  using enum Shape;
  using enum Face;
  if (among(Pillar)) vary(&Pose::axis, {1, 0, 2});
  if (among(Fluid)) vary(&Pose::level, {0, 1, 2, 3, 4, 5, 6, 7, Pose::kFalling});
  if (among(Torch)) vary(&Pose::facing, {Up, North, East, South, West});
  if (among(Stairs, Gate, Door, Trapdoor, Ladder)) vary(&Pose::facing, {North, East, South, West});
  if (among(Slab, Stairs, Door, Trapdoor, Lantern)) vary(&Pose::upper, {false, true});
  if (among(Gate, Door, Trapdoor)) vary(&Pose::open, {false, true});
  if (among(Door)) vary(&Pose::rightHinged, {false, true});
  return poses;
}

FaceSet sealedSides(const BlockType& type) {
  FaceSet sides;
  if (type.form == Form::Cube || type.form == Form::Lava) sides.set();
  if (type.shape == Shape::Slab || type.shape == Shape::Stairs)
    sides.set(indexOf(type.pose.upper ? Face::Up : Face::Down));
  return sides;
}

/// As Minecraft has it: oak_planks gives oak_slab, and stone_bricks stone_brick_stairs.
std::string nameOfCut(std::string name, Shape shape) {
  static const std::map<Shape, std::string> kEndings{
      {Shape::Slab, "_slab"}, {Shape::Stairs, "_stairs"},   {Shape::Fence, "_fence"},
      {Shape::Wall, "_wall"}, {Shape::Gate, "_fence_gate"}, {Shape::Carpet, "_carpet"},
      {Shape::Pane, "_pane"}};
  if (name.ends_with("_planks") || name.ends_with("_block") ||
      (shape == Shape::Carpet && name.ends_with("_wool")))
    name.erase(name.rfind('_'));
  if (name.ends_with("bricks") || name.ends_with("tiles")) name.pop_back();
  return name + kEndings.at(shape);
}

std::string nameOfState(const BlockType& type) {
  constexpr std::array kFaceNames{"west", "east", "down", "up", "north", "south"};
  const Pose& pose = type.pose;
  const Pose& usual = poseOf(type.kind);
  std::string parts;
  if (pose.axis != usual.axis) parts += pose.axis == 0 ? ",axis=x" : ",axis=z";
  if (pose.facing != usual.facing)
    parts += std::string{",facing="} + kFaceNames[indexOf(pose.facing)];
  if (pose.upper) parts += ",half=top";
  if (pose.rightHinged) parts += ",hinge=right";
  if (pose.level != 0) parts += ",level=" + std::to_string(pose.level);
  if (pose.open) parts += ",open=true";
  return parts.empty() ? type.name : type.name + "[" + parts.substr(1) + "]";
}

/// The ways into the table besides a block's number.
struct Index {
  std::vector<Block> kinds;
  std::vector<std::vector<Block>> states{kBlockTable.size()};  ///< By kind.
  std::unordered_map<std::string, Block> named;

  Index() {
    for (std::size_t row = 0; row + 1 < kBlockTable.size(); ++row) {
      const Block block = blockInRow(row);
      const BlockType& type = kBlockTable[row];
      named.emplace(nameOfState(type), block);
      states[rowOf(type.kind)].push_back(block);
      if (type.kind != block || type.form == Form::None) continue;
      kinds.push_back(block);
    }
  }
};

const Index& index() {
  static const Index kIndex;
  return kIndex;
}

}  // namespace

std::vector<BlockType> makeBlockTable() {
  const std::vector<CatalogueEntry> catalogue = blockCatalogue();
  std::vector<BlockType> table;
  const auto next = [&] { return static_cast<Block>(table.size()); };
  for (const BlockType& entry : catalogue) {
    const Block block = next();
    BlockType& type = table.emplace_back(entry);
    type.kind = type.base = block;
  }
  for (std::size_t row = 0; row < catalogue.size(); ++row) {
    std::vector<Shape> cuts = catalogue[row].cuts;
    if (table[row].form == Form::Cube) cuts.insert(cuts.begin(), {Shape::Slab, Shape::Stairs});
    if (table[row].form == Form::Glass) cuts.push_back(Shape::Pane);
    for (const Shape shape : cuts) {
      BlockType cut = table[row];
      cut.name = nameOfCut(cut.name, shape);
      cut.form = Form::Shaped;
      cut.shape = shape;
      cut.kind = next();
      table.push_back(cut);
    }
  }
  for (std::size_t kind = 0, kinds = table.size(); kind < kinds; ++kind) {
    BlockType type = table[kind];
    for (bool usual = true; const Pose& pose : posesOf(type.shape)) {
      type.pose = pose;
      type.sealed = sealedSides(type);
      (std::exchange(usual, false) ? table[kind] : table.emplace_back()) = type;
    }
  }
  BlockType& paint = table.emplace_back(paintType());
  paint.kind = paint.base = kWhitePaint;
  paint.sealed = sealedSides(paint);
  return table;
}

Block blockInRow(std::size_t row) {
  return row + 1 == kBlockTable.size() ? kWhitePaint : static_cast<Block>(row);
}

Block paintOf(Rgb colour) {
  const auto narrow = [](int channel) { return (channel * 31 + 127) / 255; };
  return static_cast<Block>(indexOf(Block::Paint) | narrow(colour.r) << 10 | narrow(colour.g) << 5 |
                            narrow(colour.b));
}

Rgb colourOfPaint(Block paint) {
  const auto channel = [&](int shift) {
    return static_cast<std::uint8_t>(((indexOf(paint) >> shift & 31) * 255 + 15) / 31);
  };
  return {channel(10), channel(5), channel(0)};
}

std::string stateName(Block block) {
  if (!isPaint(block)) return nameOfState(typeOf(block));
  const Rgb colour = colourOfPaint(block);
  std::array<char, 8> code{};
  std::snprintf(code.data(), code.size(), "%02x%02x%02x]", colour.r, colour.g, colour.b);
  return std::string{kPaintPrefix} + code.data();
}

std::optional<Block> blockNamed(std::string_view name) {
  if (name.starts_with(kPaintPrefix) && name.size() == kPaintPrefix.size() + 7) {
    std::uint32_t code = 0;
    const char* end = std::from_chars(&name[kPaintPrefix.size()], &name.back(), code, 16).ptr;
    if (end == &name.back() && *end == ']') return paintOf(Rgb::hex(code));
  }
  const auto found = index().named.find(std::string{name});
  return found == index().named.end() ? std::nullopt : std::optional{found->second};
}

std::uint64_t nameHash(Block block) {
  thread_local std::vector<std::uint64_t> known(1 << 16);
  std::uint64_t& hash = known[indexOf(block)];
  if (hash == 0) hash = hashOfText(stateName(block));
  return hash;
}

std::span<const Block> blockKinds() { return index().kinds; }

Block posed(Block block, const Pose& pose) {
  if (shapeOf(block) == Shape::Whole) return block;
  const auto differences = [&](Block state) {
    const Pose& its = poseOf(state);
    return std::ranges::count(
        std::array{its.facing == pose.facing, its.axis == pose.axis, its.level == pose.level,
                   its.upper == pose.upper, its.open == pose.open,
                   its.rightHinged == pose.rightHinged},
        false);
  };
  return *std::ranges::min_element(index().states[rowOf(kindOf(block))], {}, differences);
}

}  // namespace farfell
