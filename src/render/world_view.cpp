#include "render/world_view.h"

namespace farfell {

WorldView::WorldView(Game& game, const BlockImages& images, const Quality& quality, int threads)
    : game_(game),
      quality_(quality),
      streamer_(game.terrain(), images.colours(), quality, threads, quality.memoryBudget()),
      renderer_(images) {
  streamer_.begin(game.eye(), game.player().look.forward());
}

void WorldView::stream() {
  for (auto& [tile, mesh] : streamer_.update(game_.eye(), game_.player().look.forward()))
    renderer_.tiles().put(tile, std::move(mesh));
  fade_.follow(streamer_.pieces(), game_.eye(), game_.age(),
               [this](TilePos tile) { return renderer_.tiles().has(tile); });
}

void WorldView::streamAll(const std::function<void(std::size_t, std::size_t)>& progress) {
  for (stream(); !streamer_.complete(); stream()) {
    const Streamer::Load load = streamer_.load();
    if (progress) progress(load.tiles - std::min(load.queued, load.tiles), load.tiles);
    streamer_.awaitProgress();
  }
}

Frame WorldView::frame() {
  motes_.clear();
  if (const Level life = quality_.levelOf(Flourish::Wildlife); life != Level::Off)
    wildlife_.gather(game_, life == Level::Full ? 1 : 0.7, motes_);
  const bool particles = quality_.levelOf(Flourish::Precipitation) != Level::Off;
  if (particles) game_.debris().gather(motes_);
  const Weather& weather = game_.weather();
  const bool falling = particles && weather.rain + weather.snow + weather.ash > 0;
  if (falling) roofs_.follow(game_.terrain(), ChunkPos::of(blockAt(game_.eye())));
  return {.eye = game_.eye(),
          .look = game_.player().look,
          .time = game_.time(),
          .weather = weather,
          .seconds = game_.age(),
          .quality = quality_,
          .pieces = fade_.solids(),
          .ghosts = fade_.ghosts(),
          .ghostOpacity = fade_.ghostOpacity(),
          .motes = motes_,
          .ropes = ropes_.gather(game_.ropes(), game_.eye(), game_.tickShare()),
          .roofs = falling ? &roofs_ : nullptr,
          .medium = game_.medium(),
          .buried = isOpaque(game_.terrain().peek(blockAt(game_.eye())))};
}

QImage WorldView::capture(Frame frame, glm::ivec2 size) {
  frame.still = true;
  const OffscreenCanvas offscreen{{size}};
  draw(frame, offscreen.canvas());
  QImage image{size.x, size.y, QImage::Format_RGB32};
  glReadPixels(0, 0, size.x, size.y, GL_BGRA, GL_UNSIGNED_BYTE, image.bits());
  return std::move(image).mirrored();
}

}  // namespace farfell
