#include "game/toolbox.h"

namespace farfell {

Tool& Toolbox::tool() {
  const auto tools =
      std::to_array<Tool*>({&hand_, &select_, &paste_, &line_, &sphere_, &cylinder_, &brushes_[0],
                            &brushes_[1], &brushes_[2], &brushes_[3], &tree_, &rope_});
  return *tools[static_cast<int>(kind_)];
}

void Toolbox::take(ToolKind kind) {
  if (kind != kind_) tool().abandon();
  kind_ = kind;
  carrying_ = false;
  view_.reset();
}

void Toolbox::carry(Cargo cargo) {
  paste_.load(std::move(cargo));
  take(ToolKind::Paste);
  carrying_ = true;
}

void Toolbox::click(const Site& site, Action button) {
  view_.reset();
  tool().click(site, button);
  if (carrying_ && button == Action::Place) take(ToolKind::Hand);
}

void Toolbox::obey(const Site& site, Order order) {
  view_.reset();
  if (order == Order::Select) return take(ToolKind::Select);
  if (order == Order::Paste) return take(ToolKind::Paste);

  if (order != Order::Cancel) return tool().obey(site, order);
  if (!tool().abandon()) take(ToolKind::Hand);
}

void Toolbox::follow(const Site& site) {
  const Hit aim = site.aim();
  const View view{site.hit.has_value(),
                  aim.pos,
                  aim.face,
                  site.look().heading(),
                  site.held,
                  site.editor.edition(),
                  site.editor.busy(),
                  site.player.ropePosture()};
  if (std::exchange(view_, view) == view) return;
  preview_ = tool().preview(site);
  hint_ = tool().hint(site);
  if (kind_ != ToolKind::Hand) hint_.uses.push_back({{Order::Cancel}, "put away"});
}

}  // namespace farfell
