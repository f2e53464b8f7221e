#include "game/shape_tools.h"

#include "core/error.h"
#include "edit/brushes.h"

namespace farfell {
namespace {

int longestAxis(const BlockPos& way) {
  return std::max({1, 0, 2}, [&](int a, int b) { return std::abs(way[a]) < std::abs(way[b]); });
}

}  // namespace

BlockPos LineTool::endAt(const Site& site) const {
  const Hit aim = site.aim();
  return start_ && carving_ ? aim.pos : aim.pos + normalOf(aim.face);
}

ChangeSet LineTool::changes(const Site& site) const {
  const BlockPos end = endAt(site);
  const BlockPos way = end - start_.value_or(end);
  const int axis = longestAxis(way);
  if (std::abs(way[axis]) > kLongest) return {};
  Pose pose = poseOf(site.material());
  pose.axis = static_cast<std::uint8_t>(axis);
  // A row of stairs rises across the line, away from the builder.
  if (shapeOf(site.held) == Shape::Stairs && axis != 1)
    pose.facing = faceAlong(2 - axis, site.sight.direction[2 - axis] > 0);
  return line(end - way, end, radius_.value,
              start_ && carving_ ? Block::Air : posed(site.held, pose));
}

void LineTool::click(const Site& site, Action button) {
  if (!start_) {
    carving_ = button == Action::Break;
    start_ = carving_ ? site.aim().pos : endAt(site);
    return;
  }
  const ChangeSet blocks = changes(site);
  if (blocks.empty())
    throw Failure{"a line is at most " + std::to_string(kLongest) + " blocks long; end it sooner"};
  if (site.editor.busy()) return;
  site.editor.place("Line", blocks);
  start_.reset();
}

void LineTool::obey(const Site& /*site*/, Order order) {
  radius_.follow(order, Order::Grow, Order::Shrink);
}

Preview LineTool::preview(const Site& site) { return previewOf(changes(site)); }

Hint LineTool::hint(const Site& site) const {
  const Hint::Use thickness{{Order::Shrink, Order::Grow},
                            "thickness " + std::to_string(2 * radius_.value + 1)};
  if (!start_)
    return {"Line", {{{Action::Place}, "start"}, {{Action::Break}, "start a tunnel"}, thickness}};
  return {"Line " + textOfSize(glm::abs(endAt(site) - *start_) + 1),
          {{{carving_ ? Action::Break : Action::Place}, "end"}, thickness}};
}

Stroke RoundTool::stroke(const Site& site, bool carving) const {
  const Hit aim = site.aim(12 + 2 * radius_.value);
  const Block block = carving ? Block::Air : site.material();
  if (kind_ == Kind::Sphere) return sphere(aim.pos, radius_.value, block, hollow_ && !carving);
  const Face up = upright_ ? Face::Up : aim.face;
  // A fluid sinks into what is aimed at, so that one click makes a pond.
  if (carving || isFluid(block))
    return cylinder(aim.pos, opposite(up), radius_.value, height_.value, block, false);
  return cylinder(aim.pos + normalOf(up), up, radius_.value, height_.value, block, hollow_);
}

void RoundTool::click(const Site& site, Action button) {
  site.editor.start(name(), stroke(site, button == Action::Break));
}

void RoundTool::obey(const Site& /*site*/, Order order) {
  radius_.follow(order, Order::Grow, Order::Shrink);
  height_.follow(order, Order::Taller, Order::Shorter);
  if (order == Order::Hollow) hollow_ = !hollow_;
  if (order == Order::Rotate) upright_ = !upright_;
  ghost_.reset();
}

Preview RoundTool::preview(const Site& site) {
  const Stroke shape = stroke(site, false);
  const std::pair key{shape.box.size(), site.held};
  if (std::exchange(ghostKey_, key) != key || !ghost_) ghost_ = ghostOf(shape);
  return {{}, ghost_, shape.box.min};
}

Hint RoundTool::hint(const Site& /*site*/) const {
  Hint hint{(hollow_ ? "Hollow: " : "") + name(),
            {{{Action::Place}, "build"},
             {{Action::Break}, "carve"},
             {{Order::Hollow}, hollow_ ? "solid" : "hollow"},
             {{Order::Shrink, Order::Grow}, "radius " + std::to_string(radius_.value)}}};
  if (kind_ == Kind::Sphere) return hint;
  hint.uses.push_back({{Order::Shorter, Order::Taller}, "height " + std::to_string(height_.value)});
  hint.uses.push_back({{Order::Rotate}, upright_ ? "follow the face" : "upright"});
  return hint;
}

}  // namespace farfell
