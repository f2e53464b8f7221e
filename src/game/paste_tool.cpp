#include "game/paste_tool.h"

namespace farfell {
namespace {

/// Degrees. Below this, a look at nothing is at the horizon, and means the ground there.
constexpr double kSkyward = 25;

}  // namespace

void PasteTool::load(Cargo cargo) {
  cargo_ = std::move(cargo);
  ghost_ = ghostOf(*cargo_);
  pinned_.reset();
  nudge_ = {};
  readFrom_ = Face::North;
}

/// A picture turns with the player, until they turn it themselves, so that it never reads
/// backwards.
void PasteTool::faceThePlayer(const Site& site) {
  if (!cargo_->fronted || pinned_ || site.editor.busy() || readFrom_ == site.look().heading())
    return;
  Turn way;
  while (turned(readFrom_, way.quarters) != site.look().heading()) ++way.quarters;
  turn(site, way);
}

/// It stands on what is aimed at and stretches away from the player, so it never buries them.
BlockPos PasteTool::cornerAt(const Site& site) const {
  if (pinned_) return *pinned_ + nudge_;
  const BlockPos size = cargo_->size();
  const Hit aim = site.aim(12 + std::min(0.7 * std::max({size.x, size.y, size.z}), 180.0));
  BlockPos corner = aim.pos + normalOf(aim.face) - BlockPos{size.x / 2, 0, size.z / 2};
  const Face away = site.look().heading();
  const int axis = axisOf(away);
  corner[axis] += isPositive(away) ? size[axis] / 2 : -((size[axis] - 1) / 2);
  if (isLand() || (!site.hit && site.look().pitch < kSkyward))
    corner.y = restingHeight(site.terrain, *cargo_, {corner.x, corner.z});
  corner += nudge_;
  corner.y = std::clamp(corner.y, 0, kWorldHeight - size.y);
  return corner;
}

void PasteTool::click(const Site& site, Action button) {
  if (!loaded()) return;
  const BlockPos corner = cornerAt(site);
  if (button == Action::Place) unload(site.editor, *cargo_, corner, withAir_);
  // Once pinned, it stays so, and the keys step it along for the next copy.
  if (button == Action::Break) pinned_ = pinned_ ? std::nullopt : std::optional{corner};
  if (button == Action::Break) nudge_ = {};
}

void PasteTool::obey(const Site& site, Order order) {
  if (!loaded()) return;
  if (order == Order::Rotate || order == Order::Mirror) cargo_->fronted = false;
  switch (order) {
    case Order::Rotate: return turn(site, {1});
    // From left to right as the player sees it.
    case Order::Mirror: return turn(site, {axisOf(site.look().heading()) == 0 ? 2 : 0, true});
    case Order::Grow: nudge_ += normalOf(site.look().heading()); return;
    case Order::Shrink: nudge_ -= normalOf(site.look().heading()); return;
    case Order::Taller: ++nudge_.y; return;
    case Order::Shorter: --nudge_.y; return;
    case Order::Hollow: withAir_ = !withAir_; return;
    default: return;
  }
}

void PasteTool::turn(const Site& site, Turn turn) {
  if (isLand()) return;
  site.editor.run("Turn", [this, turn, cargo = *cargo_](Effort) {
    const Cargo result = cargo.turned(turn);
    return Editor::Finish{[this, turn, blocks = std::get<Cargo::Blocks>(cargo.content), result,
                           ghost = ghostOf(result)] {
      // Something else may have been imported meanwhile.
      if (const auto* held = std::get_if<Cargo::Blocks>(&cargo_->content);
          held && *held == blocks) {
        cargo_ = result;
        readFrom_ = turned(readFrom_, turn.quarters);
        ghost_ = ghost;
      }
      return std::string{};
    }};
  });
}

Preview PasteTool::preview(const Site& site) {
  if (!loaded()) return {};
  faceThePlayer(site);
  const BlockPos corner = cornerAt(site);
  return {{Preview::Outline::of({corner, corner + cargo_->size() - 1})}, ghost_, corner};
}

Hint PasteTool::hint(const Site& /*site*/) const {
  if (!loaded())
    return {"Nothing to paste",
            {{{Order::Select}, "select and copy"}, {{Order::Import}, "import"}}};
  Hint hint{cargo_->title + "  " + textOfSize(cargo_->size()),
            {{{Action::Place}, "place"},
             {{Action::Break}, pinned_ ? "follow again" : "pin here"},
             {{Order::Shrink, Order::Grow}, "nearer, further"},
             {{Order::Shorter, Order::Taller}, "lower, higher"}}};
  if (isLand()) return hint;
  hint.uses.insert(hint.uses.end(), {{{Order::Rotate}, "rotate"},
                                     {{Order::Mirror}, "mirror"},
                                     {{Order::Hollow}, withAir_ ? "leave out air" : "with air"}});
  return hint;
}

}  // namespace farfell
