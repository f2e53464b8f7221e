#pragma once

#include "audio/listener.h"

namespace farfell {

/// Words for the sounds of the last few seconds.
class Captions {
 public:
  static constexpr double kLife = 2.5;  ///< Seconds.

  void note(const Hearing& hearing, double seconds);
  /// Oldest first. A sound that repeats keeps its line.
  std::vector<std::string> lines() const;

 private:
  struct Line {
    std::string text;
    double secondsLeft = 0;
  };

  void show(const std::string& text);

  std::vector<Line> lines_;
  PerLoop<bool> announced_;
};

}  // namespace farfell
