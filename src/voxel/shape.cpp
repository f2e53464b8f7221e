#include "voxel/shape.h"

#include <utility>

namespace farfell {
namespace {

using Boxes = std::vector<ShapeBox>;

/// Turns boxes that are drawn facing north, and turns them upside down if asked.
Boxes facing(Boxes boxes, Face face, bool upended = false) {
  for (ShapeBox& box : boxes) {
    for (Face now = Face::North; now != face; now = turned(now, 1))
      box = {{kSixteenths - box.high.z, box.low.y, box.low.x},
             {kSixteenths - box.low.z, box.high.y, box.high.x}};
    if (upended) box.low.y = kSixteenths - std::exchange(box.high.y, kSixteenths - box.low.y);
  }
  return boxes;
}

Boxes stairs(Bend bend) {
  constexpr ShapeBox kBase{{0, 0, 0}, {16, 8, 16}};
  constexpr ShapeBox kStep{{0, 8, 0}, {16, 16, 8}};
  switch (bend) {
    case Bend::InnerLeft: return {kBase, kStep, {{0, 8, 8}, {8, 16, 16}}};
    case Bend::InnerRight: return {kBase, kStep, {{8, 8, 8}, {16, 16, 16}}};
    case Bend::OuterLeft: return {kBase, {{0, 8, 0}, {8, 16, 8}}};
    case Bend::OuterRight: return {kBase, {{8, 8, 0}, {16, 16, 8}}};
    case Bend::Straight: break;
  }
  return {kBase, kStep};
}

/// A middle, and an arm that is drawn reaching north for each side that joins.
Boxes branching(const ShapeBox& middle, const Boxes& arm, FaceSet sides) {
  Boxes boxes{middle};
  for (const Face side : kSides)
    if (sides[indexOf(side)]) std::ranges::copy(facing(arm, side), std::back_inserter(boxes));
  return boxes;
}

Boxes gate(bool open) {
  Boxes boxes{{{0, 5, 7}, {2, 16, 9}}, {{14, 5, 7}, {16, 16, 9}}};
  for (const int y : {6, 12}) {
    if (!open) boxes.push_back({{2, y, 7}, {14, y + 3, 9}});
    for (const int x : {0, 14})
      if (open) boxes.push_back({{x, y, 1}, {x + 2, y + 3, 7}});
  }
  if (!open) boxes.push_back({{6, 9, 7}, {10, 12, 9}});
  return boxes;
}

/// A board against the side opposite to `face`.
Boxes board(int thickness, Face face) {
  return facing({{{0, 0, kSixteenths - thickness}, glm::ivec3{kSixteenths}}}, face);
}

Bend bendOf(Block block, const Neighbours& beside) {
  const Pose& pose = poseOf(block);
  const auto facingOf = [&](Face side) -> std::optional<Face> {
    const Block other = beside(side);
    if (shapeOf(other) != Shape::Stairs || poseOf(other).upper != pose.upper) return std::nullopt;
    return poseOf(other).facing;
  };
  const Face left = turned(pose.facing, -1);
  // Stairs that go on in a straight run beside this one keep it straight.
  if (const auto ahead = facingOf(pose.facing);
      ahead && axisOf(*ahead) != axisOf(pose.facing) && facingOf(opposite(*ahead)) != pose.facing)
    return *ahead == left ? Bend::OuterLeft : Bend::OuterRight;
  if (const auto behind = facingOf(opposite(pose.facing));
      behind && axisOf(*behind) != axisOf(pose.facing) && facingOf(*behind) != pose.facing)
    return *behind == left ? Bend::InnerLeft : Bend::InnerRight;
  return Bend::Straight;
}

/// Whether that side of a block is flat and whole.
bool isFirm(Block block, Face side) {
  return isWhole(block) || typeOf(block).sealed[indexOf(side)] ||
         (shapeOf(block) == Shape::Stairs && poseOf(block).facing == side);
}

bool reaches(Shape shape, Face side, Block other) {
  const Shape its = shapeOf(other);
  if (its == Shape::Gate)
    return shape != Shape::Pane && axisOf(poseOf(other).facing) != axisOf(side);
  if (its == Shape::Fence || its == Shape::Wall || its == Shape::Pane)
    return (its == Shape::Fence) == (shape == Shape::Fence);
  return isFirm(other, opposite(side)) && formOf(other) != Form::Leaves && !isFluid(other);
}

}  // namespace

Joins joinsOf(Block block, const Neighbours& beside) {
  Joins joins;
  const Shape shape = shapeOf(block);
  if (shape == Shape::Stairs) joins.bend = bendOf(block, beside);
  if (shape == Shape::Fence || shape == Shape::Wall || shape == Shape::Pane)
    for (const Face side : kSides) joins.sides[indexOf(side)] = reaches(shape, side, beside(side));
  if (shape == Shape::Wall) {
    const bool straight = joins.sides == 0b000011 || joins.sides == 0b110000;
    joins.post = !straight || beside(Face::Up) != Block::Air;
  }
  return joins;
}

std::vector<ShapeBox> boxesOf(Block block, const Joins& joins) {
  const Pose& pose = poseOf(block);
  switch (shapeOf(block)) {
    case Shape::Slab: return facing({{{0, 0, 0}, {16, 8, 16}}}, Face::North, pose.upper);
    case Shape::Stairs: return facing(stairs(joins.bend), pose.facing, pose.upper);
    case Shape::Fence:
      return branching({{6, 0, 6}, {10, 16, 10}},
                       {{{7, 6, 0}, {9, 9, 6}}, {{7, 12, 0}, {9, 15, 6}}}, joins.sides);
    case Shape::Wall:
      if (!joins.post)
        return facing({{{5, 0, 0}, {11, 14, 16}}},
                      joins.sides[indexOf(Face::North)] ? Face::North : Face::East);
      return branching({{4, 0, 4}, {12, 16, 12}}, {{{5, 0, 0}, {11, 14, 4}}}, joins.sides);
    case Shape::Pane:
      return branching({{7, 0, 7}, {9, 16, 9}}, {{{7, 0, 0}, {9, 16, 7}}}, joins.sides);
    case Shape::Carpet: return {{{0, 0, 0}, {16, 1, 16}}};
    case Shape::Gate: return facing(gate(pose.open), pose.facing);
    case Shape::Door:
      return board(3, pose.open ? turned(pose.facing, pose.rightHinged ? -1 : 1) : pose.facing);
    case Shape::Trapdoor:
      if (pose.open) return board(3, pose.facing);
      return facing({{{0, 0, 0}, {16, 3, 16}}}, Face::North, pose.upper);
    case Shape::Ladder: return board(1, pose.facing);
    case Shape::Torch:
      if (pose.facing == Face::Up) return {{{7, 0, 7}, {9, 10, 9}}};
      return facing({{{7, 0, 14}, {9, 10, 16}}}, pose.facing);
    case Shape::Lantern:
      if (pose.upper)
        return {{{5, 0, 5}, {11, 7, 11}}, {{6, 7, 6}, {10, 9, 10}}, {{7, 9, 7}, {9, 16, 9}}};
      return {{{5, 0, 5}, {11, 7, 11}}, {{6, 7, 6}, {10, 9, 10}}};
    case Shape::Whole:
    case Shape::Pillar:
    case Shape::Fluid: break;
  }
  if (formOf(block) == Form::None) return {};
  if (formOf(block) == Form::Pad) return {{{0, 0, 0}, {16, 1, 16}}};
  if (formOf(block) == Form::Plant) return {{{3, 0, 3}, {13, 12, 13}}};
  return {ShapeBox{}};
}

ShapeBox outlineOf(Block block, const Joins& joins) {
  ShapeBox outline{glm::ivec3{kSixteenths}, glm::ivec3{0}};
  for (const ShapeBox& box : boxesOf(block, joins))
    outline = {glm::min(outline.low, box.low), glm::max(outline.high, box.high)};
  return outline;
}

bool needsHolding(Block block) {
  return isPlant(block) || formOf(block) == Form::Fixture || shapeOf(block) == Shape::Door;
}

bool isHeld(Block block, const Neighbours& beside) {
  if (isPlant(block)) return canRestOn(block, beside(Face::Down));
  const Pose& pose = poseOf(block);
  switch (shapeOf(block)) {
    case Shape::Door: return kindOf(beside(pose.upper ? Face::Down : Face::Up)) == kindOf(block);
    case Shape::Lantern: return isSolid(beside(pose.upper ? Face::Up : Face::Down));
    case Shape::Ladder:
    case Shape::Torch: return isSolid(beside(opposite(pose.facing)));
    default: return true;
  }
}

Face Turn::operator()(Face face) const {
  return turned(mirrored && axisOf(face) == 0 ? opposite(face) : face, quarters);
}

Block Turn::operator()(Block block) const {
  Pose pose = poseOf(block);
  pose.facing = (*this)(pose.facing);
  pose.axis = static_cast<std::uint8_t>(axisOf((*this)(faceAlong(pose.axis, true))));
  pose.rightHinged = pose.rightHinged != mirrored;
  return posed(block, pose);
}

BlockPos Turn::sizeOf(const BlockPos& size) const {
  return (quarters & 1) != 0 ? BlockPos{size.z, size.y, size.x} : size;
}

BlockPos Turn::operator()(BlockPos cell, BlockPos size) const {
  if (mirrored) cell.x = size.x - 1 - cell.x;
  for (int n = 0; n < (quarters & 3); ++n) {
    cell = {size.z - 1 - cell.z, cell.y, cell.x};
    std::swap(size.x, size.z);
  }
  return cell;
}

}  // namespace farfell
