#pragma once

#include "game/tool.h"

namespace farfell {

/// Places what was copied or imported, under the crosshair.
class PasteTool : public Tool {
 public:
  void load(Cargo cargo);
  bool loaded() const { return cargo_.has_value(); }

  void click(const Site& site, Action button) override;
  void obey(const Site& site, Order order) override;
  bool abandon() override { return std::exchange(pinned_, {}).has_value(); }
  Preview preview(const Site& site) override;
  Hint hint(const Site& site) const override;

 private:
  bool isLand() const { return std::holds_alternative<LandPatch>(cargo_->content); }
  BlockPos cornerAt(const Site& site) const;
  void faceThePlayer(const Site& site);
  void turn(const Site& site, Turn turn);

  std::optional<Cargo> cargo_;
  std::shared_ptr<const Ghost> ghost_;
  /// Where it waits while the player walks around it.
  std::optional<BlockPos> pinned_;
  BlockPos nudge_{0};
  Face readFrom_ = Face::North;
  bool withAir_ = true;
};

}  // namespace farfell
