#pragma once

#include "game/tool.h"

namespace farfell {

/// Breaks and places one block at a time, swings doors and cuts ropes.
class HandTool : public Tool {
 public:
  static constexpr double kReach = 8;

  std::optional<Hit> aim(const BlockSource& world, const Ray& sight) const override;
  void click(const Site& site, Action button) override;
  void obey(const Site& /*site*/, Order /*order*/) override {}
  bool repeats() const override { return !swung_; }
  Preview preview(const Site& site) override;
  /// The keys of a rope, while the player is on one.
  Hint hint(const Site& site) const override;

 private:
  bool swung_ = false;  ///< The last click was on a door, which would flap if it repeated.
};

}  // namespace farfell
