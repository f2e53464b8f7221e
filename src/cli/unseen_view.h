#pragma once

#include <thread>

#include "cli/options.h"
#include "core/stopwatch.h"
#include "game/game.h"
#include "terrain/streamer.h"

namespace farfell {

/// The streaming of a game's view, by default at `low`: all of a frame but the drawing, for the
/// benchmarks that need no display. The game must outlive it.
class UnseenView {
 public:
  UnseenView(const Options& options, Game& game, const BlockColours& colours)
      : game_(game),
        quality_(options.quality().resolved(Preset::Low)),
        streamer_(game.terrain(), colours, quality_, options.threads, quality_.memoryBudget()) {}

  void stream() { streamer_.update(game_.eye(), game_.player().look.forward()); }
  bool complete() const { return streamer_.complete(); }
  /// Streams as fast as it can, until it is complete.
  void fill() {
    for (stream(); !complete(); stream()) streamer_.awaitProgress();
  }

 private:
  Game& game_;
  Quality quality_;
  Streamer streamer_;
};

/// Sleeps for what is left of a frame, at one frame a tick.
inline void awaitNextFrame(const Stopwatch& frame) {
  std::this_thread::sleep_for(std::chrono::duration<double>{kTick - frame.seconds()});
}

}  // namespace farfell
