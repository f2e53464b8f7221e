#include <QApplication>
#include <QSocketNotifier>
#include <QTimer>

#include "cli/commands.h"
#include "cli/stop_signals.h"
#include "game/open_world.h"
#include "game/world_shelf.h"
#include "ui/display.h"
#include "ui/mygl.h"

namespace farfell {

void play(const Options& options) {
  const Descriptor stopSignals = catchStopSignals();
  const Display display{!options.noVsync};
  const WorldShelf shelf;
  OpenWorld world{options.world ? Path{*options.world} : shelf.resume(options.seed),
                  options.startWithoutWorld()};
  shelf.notePlayed(world.path());

  MyGL window{world.game(),
              {options.quality(display.driver().suitedPreset()), options.threads, options.effect}};
  window.setWindowTitle(QString::fromStdString(world.name() + " - Farfell"));
  window.resize(options.sizeOrDefault().x, options.sizeOrDefault().y);
  window.show();
  QObject::connect(
      &window, &QOpenGLWidget::frameSwapped, &window, [&] { window.controls().capture(); },
      Qt::SingleShotConnection);

  // A timer goes on while a hidden window draws no frames.
  QTimer saver;
  saver.callOnTimeout([&] {
    world.autosave();
    window.setTrouble(QString::fromStdString(world.trouble().value_or("")));
  });
  saver.start(std::chrono::milliseconds{100});
  const QSocketNotifier stop{stopSignals.number(), QSocketNotifier::Read};
  QObject::connect(&stop, &QSocketNotifier::activated, [] { QApplication::exit(); });
  QApplication::exec();
  world.flushOrRescue(shelf);
}

}  // namespace farfell
