#include <QApplication>
#include <QRandomGenerator>

#include "cli/commands.h"
#include "ui/display.h"
#include "ui/mygl.h"

namespace farfell {

void play(const Options& options) {
  const Display display{!options.noVsync};
  Start start = options.start();
  start.seed = options.seed.value_or(Seed{QRandomGenerator::system()->bounded(1'000'000'000)});

  MyGL window{start,
              {options.quality(display.driver().suitedPreset()), options.threads, options.effect}};
  window.setWindowTitle(QString{"Farfell, seed %1"}.arg(start.seed.value));
  window.resize(options.sizeOrDefault().x, options.sizeOrDefault().y);
  window.show();
  QObject::connect(
      &window, &QOpenGLWidget::frameSwapped, &window, [&] { window.controls().capture(); },
      Qt::SingleShotConnection);
  QApplication::exec();
}

}  // namespace farfell
