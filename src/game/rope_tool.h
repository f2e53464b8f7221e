#pragma once

#include "game/tool.h"

namespace farfell {

/// Hangs a rope from a block, or strings it between two.
class RopeTool : public Tool {
 public:
  RopeStyle style;

  void click(const Site& site, Action button) override;
  void obey(const Site& site, Order order) override;
  bool abandon() override { return std::exchange(start_, {}).has_value(); }
  Preview preview(const Site& site) override;
  Hint hint(const Site& site) const override;

 private:
  std::optional<RopePlan> plan(const Site& site) const;

  std::optional<RopeAnchor> start_;
  Dial length_{8, static_cast<int>(RopePlan::kShortest), static_cast<int>(RopePlan::kLongest)};
  Dial slack_{2, 0, 100};  ///< Per cent.
};

}  // namespace farfell
