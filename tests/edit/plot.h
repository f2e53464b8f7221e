#pragma once

#include "core/hash.h"
#include "edit/editor.h"
#include "support/blocks.h"
#include "support/building.h"

namespace farfell {

/// Ticks until no fluid moves, and returns how many that took.
inline int settle(Editor& editor) {
  int ticks = 0;
  for (; editor.isFlowing() && ticks < 20'000; ++ticks) editor.tick();
  return ticks;
}

inline Volume copyOf(const Terrain& terrain, const BlockBox& box) {
  Progress progress;
  return copyOf(terrain.snapshot(box), box, {progress});
}

/// A stone floor in the sky, across the corner of four chunks, with its top at kAloft - 1.
struct Plot {
  Plot() { build(terrain, {{-24, kAloft - 2, -24}, {24, kAloft - 1, 24}}, Block::Stone); }

  Block at(int x, int y, int z) { return terrain.at({x, kAloft + y, z}); }
  void put(int x, int y, int z, Block block) { editor.place("Put", {{{x, kAloft + y, z}, block}}); }
  void paint(const Stroke& stroke) {
    editor.start("Paint", stroke);
    finish(editor);
  }
  void travel(Way way) {
    editor.travel(way);
    finish(editor);
  }
  Volume all() const { return copyOf(terrain, {{-26, kAloft - 8, -26}, {26, kAloft + 15, 26}}); }
  BlockSource world() {
    return [this](const BlockPos& pos) { return terrain.at(pos); };
  }

  Terrain terrain{Seed{1}};
  Editor editor{terrain};
};

}  // namespace farfell
