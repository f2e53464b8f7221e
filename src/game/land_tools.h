#pragma once

#include "edit/brushes.h"
#include "game/tool.h"

namespace farfell {

/// Shapes or paints the ground for as long as a button is held.
class BrushTool : public Tool {
 public:
  explicit BrushTool(Brush brush) : brush_(brush) {}

  void click(const Site& site, Action button) override;
  void obey(const Site& site, Order order) override;
  bool repeats() const override { return true; }
  Preview preview(const Site& site) override;
  Hint hint(const Site& site) const override;

 private:
  /// Raise and Lower are each other's second button.
  Brush brushFor(Action button) const;
  ChangeSet changes(const Site& site, Brush brush) const;

  Brush brush_;
  Dial radius_{5, 1, 24};
};

/// Plants a tree that is grown by its species' L-system, and then grows the next.
class TreeTool : public Tool {
 public:
  void click(const Site& site, Action button) override;
  void obey(const Site& site, Order order) override;
  Preview preview(const Site& site) override;
  Hint hint(const Site& site) const override;

 private:
  const Model& tree();

  std::size_t species_ = 0;
  std::uint64_t individual_ = 0;
  std::optional<Model> tree_;
  Preview preview_;  ///< Of the tree at the origin.
};

}  // namespace farfell
