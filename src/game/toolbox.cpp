#include "game/toolbox.h"

namespace farfell {

Tool* Toolbox::tool() {
  const auto tools = std::to_array<Tool*>({nullptr, &select_, &paste_, &line_, &sphere_, &cylinder_,
                                           &brushes_[0], &brushes_[1], &brushes_[2], &brushes_[3],
                                           &tree_, &rope_});
  return tools[static_cast<int>(kind_)];
}

void Toolbox::take(ToolKind kind) {
  if (Tool* old = tool(); old != nullptr && kind != kind_) old->abandon();
  kind_ = kind;
  view_.reset();
}

void Toolbox::carry(Cargo cargo) {
  paste_.load(std::move(cargo));
  take(ToolKind::Paste);
}

void Toolbox::click(const Site& site, Action button) {
  view_.reset();
  tool()->click(site, button);
}

void Toolbox::obey(const Site& site, Order order) {
  view_.reset();
  if (order == Order::Select) return take(ToolKind::Select);
  if (order == Order::Paste) return take(ToolKind::Paste);
  if (tool() == nullptr) return;
  if (order != Order::Cancel) return tool()->obey(site, order);
  if (!tool()->abandon()) take(ToolKind::Hand);
}

void Toolbox::follow(const Site& site) {
  const Hit aim = site.aim();
  const View view{aim.pos,   aim.face, site.look.heading(), site.held, site.editor.edition(),
                  site.editor.busy()};
  if (std::exchange(view_, view) == view) return;
  preview_ = tool() != nullptr ? tool()->preview(site) : Preview{};
  hint_ = tool() != nullptr ? tool()->hint(site) : Hint{};
  if (tool() != nullptr) hint_.uses.push_back({{Order::Cancel}, "put away"});
}

}  // namespace farfell
