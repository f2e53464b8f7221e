#include "game/rope_tool.h"

#include "core/error.h"
#include "core/text.h"
#include "game/ropes.h"

namespace farfell {

std::optional<RopePlan> RopeTool::plan(const Site& site) const {
  if (!site.hit) return std::nullopt;
  const RopeAnchor anchor{site.hit->pos, site.hit->face};
  if (!start_ || start_ == anchor)
    return RopePlan{anchor, {}, static_cast<double>(length_.value), style};
  return RopePlan{*start_, anchor, lengthBetween(*start_, anchor, slack_.value / 100.0), style};
}

void RopeTool::click(const Site& site, Action button) {
  const std::optional<RopePlan> rope = plan(site);
  if (!rope) return;
  if (button == Action::Place && !start_) {
    start_ = rope->from;
    return;
  }
  if (rope->length > RopePlan::kLongest)
    throw Failure{"a rope is at most " + counted(length_.most, "block") + " long; tie it nearer"};
  if (site.editor.setRopes("Tie a rope", withRopes(site.editor.ropes(), {&*rope, 1})))
    start_.reset();
}

void RopeTool::obey(const Site& /*site*/, Order order) {
  (start_ ? slack_ : length_).follow(order, Order::Grow, Order::Shrink);
}

Preview RopeTool::preview(const Site& site) {
  Preview preview;
  if (start_) preview.outlines.push_back(Preview::Outline::of({start_->block, start_->block}));
  const std::optional<RopePlan> rope = plan(site);
  if (!rope || rope->length > RopePlan::kLongest) return preview;
  preview.outlines.push_back(Preview::Outline::of({site.hit->pos, site.hit->pos}));
  preview.corner = rope->from.block;
  Ghost beads;
  beads.addRope(restingCurve(*rope, site.terrain), style, preview.corner);
  preview.ghost = std::make_shared<const Ghost>(std::move(beads));
  return preview;
}

Hint RopeTool::hint(const Site& site) const {
  const std::vector<Hint::Key> dial{Order::Shrink, Order::Grow};
  const Hint::Use styling{{Order::Style}, "style"};
  if (start_) {
    const std::optional<RopePlan> rope = plan(site);
    const std::string length = !rope ? ""
                               : rope->length > RopePlan::kLongest
                                   ? ": too far"
                                   : " of " + counted(std::lround(rope->length), "block");
    return {"Rope" + length,
            {{{Action::Place}, "tie the other end"},
             {dial, "slack " + std::to_string(slack_.value) + "%"},
             styling}};
  }
  return {"Rope",
          {{{Action::Place}, "string from here"},
           {{Action::Break}, "hang from here"},
           {dial, "length " + std::to_string(length_.value)},
           styling}};
}

}  // namespace farfell
