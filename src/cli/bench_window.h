#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

#include "cli/options.h"
#include "ui/display.h"
#include "ui/main_window.h"

namespace farfell {

/// The real window on a world to throw away, with a cold shader cache and no wait for the monitor.
class BenchWindow {
 public:
  /// Blocks above the ground, where `--at` gives no height.
  static constexpr double kHover = 30;

  explicit BenchWindow(const Options& options);

  MyGL& gl() { return window_.gl(); }
  QWidget& window() { return window_; }
  Game& game() { return window_.worldToSave()->game(); }
  const Streamer& streamer() { return gl().view()->streamer(); }
  /// Of the land or the water, without builds.
  double groundAt(const glm::dvec3& place);

  /// Shows the window and waits for the view. Returns what is known by then.
  QJsonObject fill();
  /// Measures frames for that long, and calls `steer(seconds)` between them.
  void measure(double duration, const std::function<void(double)>& steer, QJsonObject& result);

 private:
  /// Throws Failure if the window is closed first.
  void playUntil(const std::function<bool()>& isDoneAfterFrame);

  const Options& options_;
  Display display_;
  Quality quality_;
  QTemporaryDir home_;
  WorldShelf shelf_;
  MainWindow window_;
};

}  // namespace farfell
