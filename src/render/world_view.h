#pragma once

#include <QImage>

#include "game/game.h"
#include "game/wildlife.h"
#include "render/renderer.h"
#include "terrain/cross_fade.h"
#include "terrain/streamer.h"

namespace farfell {

/// A game as its player sees it: streams the terrain around the eye and draws it. The window,
/// screenshots and benchmarks all go through this. It needs a current context, as Renderer does.
class WorldView {
 public:
  WorldView(Game& game, const BlockImages& images, const Quality& quality, int threads);

  void setQuality(const Quality& quality) {
    if (std::exchange(quality_, quality) != quality)
      streamer_.setQuality(quality, quality.memoryBudget());
  }

  /// Takes in one frame's worth of finished terrain.
  void stream();
  /// Streams until nothing is missing.
  void streamAll(const std::function<void(std::size_t done, std::size_t total)>& progress = {});

  /// The game at this moment, with no effect and no preview. It holds until the next call.
  Frame frame();
  FrameCost draw(const Frame& frame, const Canvas& canvas) { return renderer_.draw(frame, canvas); }
  QImage capture(Frame frame, glm::ivec2 size);

  Shaders& shaders() { return renderer_.shaders(); }
  const Game& game() const { return game_; }
  const Streamer& streamer() const { return streamer_; }

 private:
  Game& game_;
  Quality quality_;
  Streamer streamer_;
  CrossFade fade_;
  Wildlife wildlife_;
  std::vector<Mote> motes_;
  RopeFigures ropes_{game_.terrain()};
  Roofs roofs_;
  Renderer renderer_;
};

}  // namespace farfell
