#include "textures/sprite.h"

#include <algorithm>

namespace farfell::art {
namespace {

bool onRamp(char letter, char darkest) {
  return letter >= darkest && letter <= darkest + kLightest;
}

Point centreOf(Sprite sprite) {
  Point last;
  for (const Mark& mark : marksOf(sprite)) last = {std::max(last.x, mark.at.x), mark.at.y};
  return {last.x / 2, last.y / 2};
}

}  // namespace

std::vector<Mark> marksOf(Sprite sprite) {
  std::vector<Mark> marks;
  Point pen;
  for (const char letter : sprite) {
    if (letter == ' ' || letter == '\n') {
      if (pen.x > 0) pen = {0, pen.y + 1};
      continue;
    }
    if (letter != '.') marks.push_back({pen, letter});
    ++pen.x;
  }
  return marks;
}

void stamp(Shades& shades, Sprite sprite, Point corner) {
  for (const auto [at, letter] : marksOf(sprite)) {
    int& shade = shades[corner + at];
    if (onRamp(letter, '0')) {
      shade = letter - '0';
    } else if (shade != kClear && (letter == '+' || letter == '-')) {
      shade = std::clamp(shade + (letter == '+' ? 1 : -1), kDarkest, kLightest);
    }
  }
}

Shades drawn(Sprite sprite) {
  Shades shades{kClear};
  stamp(shades, sprite);
  return shades;
}

Shades repeated(Sprite sprite) {
  const Point last = marksOf(sprite).back().at;
  const Shades one = drawn(sprite);
  return Shades::of([&](Point p) { return one[{p.x % (last.x + 1), p.y % (last.y + 1)}]; });
}

Shades strew(Shades shades, Sprites sprites, const std::vector<Point>& places) {
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Sprite sprite = sprites.begin()[i % sprites.size()];
    stamp(shades, sprite, places[i] - centreOf(sprite));
  }
  return shades;
}

Picture paint(Sprite sprite, std::initializer_list<Ramp> ramps, Picture under) {
  const char* darkest = "0aA";
  for (const Ramp& ramp : ramps) {
    for (const auto [at, letter] : marksOf(sprite)) {
      if (onRamp(letter, *darkest)) under[at] = ramp[letter - *darkest];
    }
    ++darkest;
  }
  return under;
}

}  // namespace farfell::art
