#include "formats/texture_strip.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <map>
#include <numeric>

namespace farfell {
namespace {

constexpr int kMinecraftTicksPerSecond = 20;
/// Far more than any real strip has. It keeps a picture one pixel wide from taking much memory.
constexpr int kMostFrames = 1 << 16;

/// Enlarging keeps the texels sharp, and shrinking averages them.
QImage fitted(const QImage& frame) {
  const int longer = std::max(frame.width(), frame.height());
  const int side =
      std::min(static_cast<int>(std::bit_ceil(static_cast<unsigned>(longer))), kMostTextureSide);
  return frame
      .scaled(side, side, Qt::IgnoreAspectRatio,
              side < longer ? Qt::SmoothTransformation : Qt::FastTransformation)
      .convertToFormat(QImage::Format_RGBA8888);
}

QImage blended(QImage from, const QImage& to, double share) {
  std::transform(to.bits(), to.bits() + to.sizeInBytes(), from.bits(), from.bits(),
                 [share](uchar next, uchar now) {
                   return static_cast<uchar>(std::lround(now + (next - now) * share));
                 });
  return from;
}

}  // namespace

TextureStrip::TextureStrip(QImage image, const QByteArray& meta) : image_(std::move(image)) {
  const QJsonValue described = QJsonDocument::fromJson(meta).object().value("animation");
  const QJsonObject animation = described.toObject();
  if (described.isObject()) ticksPerSecond_ = kMinecraftTicksPerSecond;
  blends_ = animation["interpolate"].toBool();

  const int shorter = std::min(image_.width(), image_.height());
  const bool sized = animation.contains("width") || animation.contains("height");
  const auto side = [&](const char* name, int whole) {
    return sized ? std::clamp(animation[name].toInt(whole), 1, whole) : shorter;
  };
  frameSize_ = {side("width", image_.width()), side("height", image_.height())};

  const int ticks = std::max(animation["frametime"].toInt(), 1);
  for (const QJsonValue cue : animation["frames"].toArray()) {
    const int frame = (cue.isObject() ? cue["index"] : cue).toInt(-1);
    if (frame >= 0 && frame < frameCount())
      cues_.push_back({frame, std::max(cue["time"].toInt(ticks), 1)});
  }
  if (!cues_.empty()) return;
  for (int frame = 0; frame < frameCount(); ++frame) cues_.push_back({frame, ticks});
}

int TextureStrip::frameCount() const {
  return std::min((image_.width() / frameSize_.width()) * (image_.height() / frameSize_.height()),
                  kMostFrames);
}

QImage TextureStrip::frame(int number) const {
  const int across = image_.width() / frameSize_.width();
  return image_.copy(
      {{number % across * frameSize_.width(), number / across * frameSize_.height()}, frameSize_});
}

Footage TextureStrip::played(int mostFrames) const {
  std::int64_t length = 0;
  int beat = blends_ && cues_.size() > 1 ? 1 : 0;  // The ticks between changes.
  for (const Cue& cue : cues_) {
    length += cue.ticks;
    beat = std::gcd(beat, cue.ticks);
  }
  const auto count =
      static_cast<int>(std::min<std::int64_t>(length / std::max(beat, 1), mostFrames));
  const double ticksPerFrame = static_cast<double>(length) / count;

  std::map<int, QImage> ready;
  const auto cued = [&](std::size_t cue) {
    const int number = cues_[cue % cues_.size()].frame;
    if (!ready.contains(number)) ready[number] = fitted(frame(number));
    return ready[number];
  };
  Footage film{{}, static_cast<float>(ticksPerSecond_ / ticksPerFrame)};
  std::size_t now = 0;
  double began = 0;
  for (int n = 0; n < count; ++n) {
    const double tick = n * ticksPerFrame;
    while (began + cues_[now].ticks <= tick) began += cues_[now++].ticks;
    const double share = (tick - began) / cues_[now].ticks;
    film.frames.push_back(blends_ ? blended(cued(now), cued(now + 1), share) : cued(now));
  }
  return film;
}

}  // namespace farfell
