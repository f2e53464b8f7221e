#pragma once

#include <QByteArray>
#include <QImage>
#include <vector>

namespace farfell {

/// The longest side that a block's picture keeps. Larger ones are scaled down.
inline constexpr int kMostTextureSide = 128;

/// Frames that last equally long, and go round. Each is RGBA8888, square, and a power of two wide.
struct Footage {
  std::vector<QImage> frames;
  float framesPerSecond = 1;
};

/// A block's picture as it is in its file: one frame, or those of an animation from the top down.
class TextureStrip {
 public:
  /// `meta` is the text of Minecraft's .mcmeta file. Without one that can be understood, the frames
  /// are square and play in order, eight a second.
  explicit TextureStrip(QImage image, const QByteArray& meta = {});

  int frameCount() const;
  QImage frame(int number) const;

  /// If that takes more than `mostFrames`, it skips some and keeps its pace.
  Footage played(int mostFrames) const;

 private:
  struct Cue {
    int frame;
    int ticks;
  };

  QImage image_;
  QSize frameSize_;
  std::vector<Cue> cues_;
  int ticksPerSecond_ = 8;
  bool blends_ = false;  ///< Each frame fades into the next.
};

}  // namespace farfell
