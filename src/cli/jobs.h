#pragma once

#include <future>

#include "cli/output.h"
#include "core/error.h"
#include "game/open_world.h"

// Long work, with its progress on the terminal.
namespace farfell {

inline constexpr std::chrono::milliseconds kBetweenReports{100};

auto withProgress(std::string task, auto&& work) {
  Progress progress;
  ProgressLine line{std::move(task)};
  auto result = std::async(std::launch::async, work, std::ref(progress));
  while (result.wait_for(kBetweenReports) != std::future_status::ready) line.show(progress.share());
  return result.get();
}

/// Waits for the editor's job, and returns what it says. Throws Failure if it fails.
inline std::string finishJob(Game& game) {
  for (ProgressLine line{game.editor().progress().first}; game.editor().busy();
       game.tend(kBetweenReports))
    line.show(game.editor().progress().second);
  std::string said;
  for (const auto& [kind, text] : game.takeNews()) {
    if (kind == Editor::Outcome::Kind::Failed) throw Failure{text};
    said = text;
  }
  return said;
}

inline void flush(OpenWorld& world) {
  if (const auto failure = world.flush()) throw Failure{*failure};
}

}  // namespace farfell
