#include "edit/placing.h"

namespace farfell {
namespace {

bool givesWay(Block block) { return !isSolid(block) && formOf(block) != Form::Fixture; }

/// Two slabs of one material make a whole block.
bool completes(Block held, Block there) {
  return shapeOf(held) == Shape::Slab && kindOf(held) == kindOf(there);
}

Pose poseFor(const BlockSource& world, Block held, const Hit& hit, Face heading) {
  const bool onSide = axisOf(hit.face) != 1;
  Pose pose{.facing = heading,
            .axis = static_cast<std::uint8_t>(axisOf(hit.face)),
            .upper = onSide ? hit.point.y - hit.pos.y > 0.5 : hit.face == Face::Down};
  switch (shapeOf(held)) {
    case Shape::Trapdoor:
    case Shape::Ladder: pose.facing = onSide ? hit.face : opposite(heading); break;
    case Shape::Torch: pose.facing = onSide ? hit.face : Face::Up; break;
    case Shape::Lantern: pose.upper = hit.face == Face::Down; break;
    case Shape::Door: {
      // The second leaf of a pair opens the other way.
      const BlockPos left = hit.pos + normalOf(hit.face) + normalOf(turned(heading, -1));
      pose.rightHinged = shapeOf(world(left)) == Shape::Door && !poseOf(world(left)).rightHinged;
      pose.upper = false;
      break;
    }
    default: break;
  }
  return pose;
}

}  // namespace

ChangeSet placing(const BlockSource& world, Block held, const Hit& hit, Face heading) {
  if (isPlant(hit.block)) {
    const BlockPos below = hit.pos + normalOf(Face::Down);
    const BlockSource cleared = [&](const BlockPos& pos) {
      return pos == hit.pos ? Block::Air : world(pos);
    };
    return placing(cleared, held, {below, Block::Air, Face::Up, hit.pos}, heading);
  }
  if (completes(held, hit.block) && hit.face == (poseOf(hit.block).upper ? Face::Down : Face::Up))
    return {{hit.pos, typeOf(held).base}};
  const BlockPos pos = hit.pos + normalOf(hit.face);
  if (completes(held, world(pos))) return {{pos, typeOf(held).base}};
  if (!isInWorld(pos) || !givesWay(world(pos))) return {};

  Pose pose = poseFor(world, held, hit, heading);
  const Block block = posed(held, pose);
  if (shapeOf(block) != Shape::Door)
    return isHeld(block, around(world, pos)) ? ChangeSet{{pos, block}} : ChangeSet{};
  const BlockPos above = pos + normalOf(Face::Up);
  if (!isInWorld(above) || !givesWay(world(above))) return {};
  pose.upper = true;
  return {{pos, block}, {above, posed(held, pose)}};
}

ChangeSet swinging(const BlockSource& world, const Hit& hit) {
  Pose pose = poseOf(hit.block);
  pose.open = !pose.open;
  if (posed(hit.block, pose) == hit.block) return {};
  ChangeSet changes{{hit.pos, posed(hit.block, pose)}};
  const BlockPos twin = hit.pos + normalOf(pose.upper ? Face::Down : Face::Up);
  pose.upper = !pose.upper;
  if (shapeOf(hit.block) == Shape::Door && kindOf(world(twin)) == kindOf(hit.block))
    changes.push_back({twin, posed(hit.block, pose)});
  return changes;
}

}  // namespace farfell
