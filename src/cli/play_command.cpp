#include <QApplication>
#include <QSocketNotifier>

#include "cli/commands.h"
#include "cli/stop_signals.h"
#include "core/error.h"
#include "game/open_world.h"
#include "game/world_shelf.h"
#include "ui/display.h"
#include "ui/main_window.h"
#include "ui/theme.h"

namespace farfell {

void play(const Options& options) {
  const Descriptor stopSignals = catchStopSignals();
  const SettingsFile settingsFile;
  Settings settings = settingsFile.load();
  settings.quality = options.quality(settings.quality);
  settings.weather = options.weather.value_or(settings.weather);
  settings.vsync = settings.vsync && !options.noVsync;
  const Display display{settings.vsync};
  applyTheme(*qApp);

  const WorldShelf shelf;
  MainWindow window{{settings, settingsFile, shelf, display.driver().suitedPreset(),
                     options.threads, options.shaders, options.pack}};
  window.gl().setEffect(options.effect);
  try {
    const Path named = options.world.value_or(options.input);
    window.enter(std::make_unique<OpenWorld>(named.empty() ? shelf.resume(options.seed) : named,
                                             options.startWithoutWorld()));
  } catch (const Failure& failure) {
    // A menu or a file manager gives no options and has no terminal.
    if (options.world || options.seed) throw;
    window.offerWorlds(failure.what());
  }
  window.resize(options.sizeOrDefault().x, options.sizeOrDefault().y);
  window.show();

  const QSocketNotifier stop{stopSignals.number(), QSocketNotifier::Read};
  QObject::connect(&stop, &QSocketNotifier::activated, [] { QApplication::exit(); });
  QApplication::exec();
  if (OpenWorld* world = window.worldToSave()) world->flushOrRescue(shelf);
}

}  // namespace farfell
