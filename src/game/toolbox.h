#pragma once

#include "game/hand_tool.h"
#include "game/land_tools.h"
#include "game/paste_tool.h"
#include "game/rope_tool.h"
#include "game/select_tool.h"
#include "game/shape_tools.h"

namespace farfell {

// clang-format off
enum class ToolKind : std::uint8_t {
  Hand, Select, Paste, Line, Sphere, Cylinder, Raise, Lower, Smooth, Paint, Tree, Rope,
};
// clang-format on

/// The tools, each as it was left, and which is in hand.
class Toolbox {
 public:
  Toolbox() = default;
  Toolbox(const Toolbox&) = delete;
  Toolbox& operator=(const Toolbox&) = delete;

  ToolKind kind() const { return kind_; }
  void take(ToolKind kind);
  /// Takes up the paste tool, with this in it, until it is placed: its ghost would then hide it.
  void carry(Cargo cargo);
  const std::optional<BlockBox>& selection() const { return select_.selection(); }

  const RopeStyle& ropeStyle() const { return rope_.style; }
  /// And takes up the rope tool.
  void setRopeStyle(const RopeStyle& style) { rope_.style = style, take(ToolKind::Rope); }

  Tool& tool();
  void click(const Site& site, Action button);
  void obey(const Site& site, Order order);

  /// Brings the next two up to date.
  void follow(const Site& site);
  const Preview& preview() const { return preview_; }
  const Hint& hint() const { return hint_; }

 private:
  /// All that a preview depends on, besides the tool's own state.
  struct View {
    bool hit;
    BlockPos aim;
    Face face;
    Face heading;
    Block held;
    std::uint64_t edition;
    bool busy;
    std::optional<RopePosture> posture;

    bool operator==(const View&) const = default;
  };

  ToolKind kind_ = ToolKind::Hand;
  bool carrying_ = false;
  HandTool hand_;
  PasteTool paste_;
  SelectTool select_{[this](Cargo cargo) { paste_.load(std::move(cargo)); }};
  LineTool line_;
  RoundTool sphere_{RoundTool::Kind::Sphere};
  RoundTool cylinder_{RoundTool::Kind::Cylinder};
  std::array<BrushTool, 4> brushes_{BrushTool{Brush::Raise}, BrushTool{Brush::Lower},
                                    BrushTool{Brush::Smooth}, BrushTool{Brush::Paint}};
  TreeTool tree_;
  RopeTool rope_;

  std::optional<View> view_;
  Preview preview_;
  Hint hint_;
};

}  // namespace farfell
