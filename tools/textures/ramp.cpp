#include "textures/ramp.h"

#include <algorithm>

namespace farfell::art {
namespace {

Colour eachChannel(Colour first, Colour second, auto combine) {
  Colour result = 0;
  for (const int shift : {0, 8, 16}) {
    const int level =
        combine(static_cast<int>(first >> shift & 255), static_cast<int>(second >> shift & 255));
    result |= static_cast<Colour>(std::clamp(level, 0, 255)) << shift;
  }
  return result;
}

Colour mix(Colour from, Colour to, int parts, int whole) {
  return eachChannel(from, to, [&](int a, int b) {
    return (a * (whole - parts) + b * parts + whole / 2) / whole;
  });
}

}  // namespace

Ramp::Ramp(Colour shadow, Colour mid, Colour light) {
  for (int step = 0; step <= kMid; ++step) {
    steps_[kMid - step] = withAlpha(mix(mid, shadow, step, kMid), 255);
    steps_[kMid + step] = withAlpha(mix(mid, light, step, kMid), 255);
  }
}

Ramp Ramp::around(Colour mid, int contrastPercent) {
  constexpr Colour kSkylight = 0x0c0a2c;
  constexpr Colour kSunlight = 0xfff0c0;
  const Colour shadow = eachChannel(mid, kSkylight, [&](int level, int sky) {
    return level - level * (255 - sky) / 255 * contrastPercent / 100;
  });
  const Colour light = eachChannel(mid, kSunlight, [&](int level, int sun) {
    return level + (level + 128) / 2 * sun / 255 * contrastPercent / 100;
  });
  return {shadow, mid, light};
}

Colour Ramp::operator[](int shade) const { return steps_[std::clamp(shade, kDarkest, kLightest)]; }

Colour withAlpha(Colour colour, int alpha) {
  return (colour & 0xffffffU) | static_cast<Colour>(alpha) << 24;
}

Picture bled(const Picture& picture) {
  Colour mean = 0;
  int count = 0;
  for (const Point p : kPixels) {
    if (picture[p] != 0) mean = mix(mean, picture[p], 1, ++count);
  }
  return Picture::of([&](Point p) { return picture[p] != 0 ? picture[p] : mean; });
}

Picture paint(const Shades& shades, const Ramp& ramp, Picture under) {
  for (const Point p : kPixels) {
    if (shades[p] != kClear) under[p] = ramp[shades[p]];
  }
  return under;
}

Picture paintGrey(const Shades& shades, int mean, int step) {
  int sum = 0;
  int count = 0;
  for (const Point p : kPixels) {
    if (shades[p] == kClear) continue;
    sum += shades[p];
    ++count;
  }
  const int darkest = mean - sum * step / std::max(count, 1);
  return Picture::of([&](Point p) -> Colour {
    if (shades[p] == kClear) return 0;
    const auto level = static_cast<Colour>(std::clamp(darkest + shades[p] * step, 0, 255));
    return withAlpha(level * 0x010101U, 255);
  });
}

}  // namespace farfell::art
