#include "game/select_tool.h"

#include "core/error.h"

namespace farfell {
namespace {

/// Unlike the corners, this sees water and lava, unless the eye is in them.
std::optional<Block> kindInSight(const Site& site) {
  const bool submerged = isFluid(site.terrain.at(blockAt(site.sight.origin)));
  const auto hit = submerged ? site.hit : march(site.world(), site.sight, kToolReach, stopsRain);
  return hit ? std::optional{kindOf(hit->block)} : std::nullopt;
}

std::string replacing(const Site& site) {
  const std::optional<Block> kind = kindInSight(site);
  if (!kind) return "replace what you aim at";
  return (kind == kindOf(site.held) ? "remove all " : "replace all ") + spokenName(*kind);
}

}  // namespace

std::optional<BlockBox> SelectTool::shown(const Site& site) const {
  return anchor_ ? BlockBox::spanning(*anchor_, site.aim().pos) : box_;
}

void SelectTool::click(const Site& site, Action /*button*/) {
  box_ = anchor_ ? shown(site) : std::nullopt;
  anchor_ = anchor_ ? std::nullopt : std::optional{site.aim().pos};
  moving_ = false;
}

void SelectTool::obey(const Site& site, Order order) {
  box_ = shown(site);
  anchor_.reset();
  if (!box_) throw Failure{"click two corners first"};
  const BlockBox box = *box_;
  switch (order) {
    case Order::Grow: return push(site.look().facing(), 1);
    case Order::Shrink: return push(site.look().facing(), -1);
    case Order::Taller: return push(Face::Up, 1);
    case Order::Shorter: return push(Face::Up, -1);
    case Order::Mirror: moving_ = !moving_; return;
    case Order::Fill: return site.editor.start("Fill", fill(box, site.material()));
    case Order::Clear: return site.editor.start("Clear", fill(box, Block::Air));
    case Order::Rotate: {
      const std::optional<Block> kind = kindInSight(site);
      if (!kind) throw Failure{"aim at a block of the kind to replace"};
      if (kind == kindOf(site.held))
        return site.editor.start("Remove", replace(box, *kind, Block::Air));
      return site.editor.start("Replace", replace(box, *kind, site.material()));
    }
    case Order::Hollow:
      return site.editor.start("Hollow", box, [box](const Edits& land, Effort effort) {
        return hollow(box, std::make_shared<const Volume>(copyOf(land, box, effort)));
      });
    case Order::Copy: return copy(site, false);
    case Order::Cut: return copy(site, true);
    default: return;
  }
}

void SelectTool::push(Face side, int blocks) {
  BlockBox box = *box_;
  const BlockPos step = normalOf(side) * blocks;
  if (moving_ || isPositive(side)) box.max += step;
  if (moving_ || !isPositive(side)) box.min += step;
  if (!box.empty() && box.within(kWholeWorld) == box) box_ = box;
}

void SelectTool::copy(const Site& site, bool cutting) {
  const BlockBox box = *box_;
  requireEditable(box);
  std::vector<RopePlan> taken;
  std::vector<RopePlan> left;
  for (const RopePlan& rope : site.editor.ropes())
    if (rope.anchors().within(box) == rope.anchors())
      taken.push_back(rope.moved(-box.min));
    else
      left.push_back(rope);
  site.editor.run(cutting ? "Cut" : "Copy", [=, this, &editor = site.editor,
                                             land = site.terrain.snapshot(box)](Effort effort) {
    const auto blocks = std::make_shared<const Volume>(copyOf(land, box, effort));
    return Editor::Finish{[=, this, &editor] {
      copied_({.title = "Paste", .content = blocks, .ropes = taken});
      if (cutting) editor.start("Cut", fill(box, Block::Air), left);
      return "copied " + textOfSize(box.size());
    }};
  });
}

Preview SelectTool::preview(const Site& site) {
  const BlockPos corner = site.aim().pos;
  Preview preview{{{corner, corner + 1, !shown(site)}}};
  if (const auto box = shown(site)) preview.outlines.push_back(Preview::Outline::of(*box));
  return preview;
}

Hint SelectTool::hint(const Site& site) const {
  const std::vector<Hint::Key> click{Action::Break};
  const auto box = shown(site);
  if (!box) return {"Select", {{click, "first corner"}}};
  const std::string title = "Select " + textOfSize(box->size());
  if (anchor_) return {title, {{click, "second corner"}}};
  return {title,
          {{{Order::Fill}, "fill"},
           {{Order::Rotate}, replacing(site)},
           {{Order::Hollow}, "hollow"},
           {{Order::Clear}, "clear"},
           {{Order::Copy}, "copy"},
           {{Order::Cut}, "cut"},
           {{Order::Export}, "export"},
           {{Order::Shrink, Order::Grow}, moving_ ? "nearer, further" : "far side"},
           {{Order::Shorter, Order::Taller}, moving_ ? "lower, higher" : "top"},
           {{Order::Mirror}, moving_ ? "resize" : "move"}}};
}

}  // namespace farfell
