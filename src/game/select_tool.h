#pragma once

#include "game/tool.h"

namespace farfell {

/// Marks a box by two corners, adjusts it, and works on what is in it.
class SelectTool : public Tool {
 public:
  /// `copied` gets what is copied or cut, when the job ends.
  explicit SelectTool(std::function<void(Cargo)> copied) : copied_(std::move(copied)) {}

  const std::optional<BlockBox>& selection() const { return box_; }

  void click(const Site& site, Action button) override;
  void obey(const Site& site, Order order) override;
  bool abandon() override { return std::exchange(anchor_, {}).has_value(); }
  Preview preview(const Site& site) override;
  Hint hint(const Site& site) const override;

 private:
  std::optional<BlockBox> shown(const Site& site) const;
  void push(Face side, int blocks);
  void copy(const Site& site, bool cutting);

  std::function<void(Cargo)> copied_;
  std::optional<BlockPos> anchor_;  ///< The first corner, while the second follows the crosshair.
  std::optional<BlockBox> box_;
  bool moving_ = false;  ///< The keys that push a side push the whole box.
};

}  // namespace farfell
