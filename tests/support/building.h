#pragma once

#include "core/error.h"
#include "edit/editor.h"

namespace farfell {

/// Above any mountain, so that what is built there does not depend on the land.
inline constexpr int kAloft = 496;

inline void build(Terrain& terrain, const BlockBox& box, Block block) {
  ChangeSet changes;
  box.forEach([&](const BlockPos& pos) { changes.push_back({pos, block}); });
  terrain.apply(changes);
}

/// Waits for the job and returns what it says, or throws Failure if it fails.
inline std::string finish(Editor& editor) {
  const Editor::Outcome outcome = editor.poll(std::chrono::hours{1}).value_or(Editor::Outcome{});
  if (outcome.kind == Editor::Outcome::Kind::Failed) throw Failure{outcome.text};
  return outcome.text;
}

}  // namespace farfell
