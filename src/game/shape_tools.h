#pragma once

#include "game/tool.h"

// Each builds its shape of the held block with Place, and carves it out with Break.
namespace farfell {

class LineTool : public Tool {
 public:
  static constexpr int kLongest = 1024;

  void click(const Site& site, Action button) override;
  void obey(const Site& site, Order order) override;
  bool abandon() override { return std::exchange(start_, {}).has_value(); }
  Preview preview(const Site& site) override;
  Hint hint(const Site& site) const override;

 private:
  BlockPos endAt(const Site& site) const;
  ChangeSet changes(const Site& site) const;

  std::optional<BlockPos> start_;
  bool carving_ = false;
  Dial radius_{0, 0, 4};
};

/// A sphere or a cylinder.
class RoundTool : public Tool {
 public:
  enum class Kind : bool { Sphere, Cylinder };

  explicit RoundTool(Kind kind) : kind_(kind) {}

  void click(const Site& site, Action button) override;
  void obey(const Site& site, Order order) override;
  Preview preview(const Site& site) override;
  Hint hint(const Site& site) const override;

 private:
  std::string name() const { return kind_ == Kind::Sphere ? "Sphere" : "Cylinder"; }
  Stroke stroke(const Site& site, bool carving) const;

  Kind kind_;
  Dial radius_{4, 1, 128};
  Dial height_{6, 1, 256};
  bool hollow_ = false;
  bool upright_ = true;  ///< Or else a cylinder stands on the side that is aimed at.
  /// The last ghost, which only moves until its size or block changes.
  std::shared_ptr<const Ghost> ghost_;
  std::pair<BlockPos, Block> ghostKey_{};
};

}  // namespace farfell
