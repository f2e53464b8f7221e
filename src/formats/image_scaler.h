#pragma once

#include <QSize>
#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <vector>

namespace farfell {

/// What lies between the pixels of an image that is made larger.
enum class Enlarging { Smooth, Crisp };

/// The run of pixels along one axis that makes a new one, and the share of each.
struct Taps {
  int first = 0;
  std::vector<float> shares;
};

/// For each of `to` pixels made from `from`. Shrinking averages all that a new pixel covers.
std::vector<Taps> tapsFor(int from, int to, Enlarging enlarging);

/// Gives the rows of an image at another size. It holds only a few rows, so read them in order.
template <typename Pixel>
class Scaler {
 public:
  using Source = std::function<void(int y, std::span<Pixel> row)>;

  Scaler(QSize from, QSize to, Enlarging enlarging, Source source)
      : same_(from == to),
        across_(tapsFor(from.width(), to.width(), enlarging)),
        down_(tapsFor(from.height(), to.height(), enlarging)),
        source_(std::move(source)),
        read_(from.width()),
        made_(to.width()) {}

  /// Valid until the next call.
  std::span<const Pixel> row(int y) {
    if (same_) {
      source_(y, made_);
      return made_;
    }
    std::ranges::fill(made_, Pixel{0});
    for (int from = down_[y].first; const float share : down_[y].shares) {
      const std::vector<Pixel>& pixels = scaledAcross(from++);
      for (std::size_t x = 0; x < made_.size(); ++x) made_[x] += pixels[x] * share;
    }
    return made_;
  }

 private:
  struct Row {
    int y = -1;
    std::vector<Pixel> pixels;
  };

  const std::vector<Pixel>& scaledAcross(int y) {
    Row& row = recent_[y % recent_.size()];
    if (row.y == y) return row.pixels;
    source_(y, read_);
    row.y = y;
    row.pixels.clear();
    for (const Taps& taps : across_) {
      Pixel sum{0};
      for (int x = taps.first; const float share : taps.shares) sum += read_[x++] * share;
      row.pixels.push_back(sum);
    }
    return row.pixels;
  }

  bool same_;
  std::vector<Taps> across_, down_;
  Source source_;
  std::vector<Pixel> read_, made_;
  std::array<Row, 4> recent_;
};

}  // namespace farfell
