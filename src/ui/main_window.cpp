#include "ui/main_window.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QCloseEvent>
#include <QDateTime>
#include <QFileDialog>
#include <QShortcut>
#include <QStandardPaths>
#include <iostream>

#include "core/error.h"
#include "game/notation.h"
#include "ui/block_picker.h"
#include "ui/control_names.h"
#include "ui/controls_card.h"
#include "ui/debug_panel.h"
#include "ui/display.h"
#include "ui/map_screen.h"
#include "ui/pause_menu.h"
#include "ui/png_file.h"
#include "ui/settings_screen.h"

namespace farfell {
namespace {

using namespace std::chrono_literals;

constexpr QSize kThumbnailPixels{320, 180};
constexpr auto kControlsCardTime = 40s;

}  // namespace

MainWindow::MainWindow(Setup setup)
    : setup_(std::move(setup)),
      savedSettings_(setup_.settings),
      gl_(*this, {setup_.settings, images_, audio_, setup_.suited, setup_.threads},
          [this](Command command) { obey(command); }),
      screens_(*this, [this] { followScreens(); }) {
  setWindowTitle("Farfell");
  new QShortcut{Qt::CTRL | Qt::Key_Q, this, [this] { close(); }};
  // A timer goes on while a paused or hidden window draws no frames.
  tender_.callOnTimeout([this] { tendWorld(); });
  tender_.start(100ms);
  applySettings();
}

void MainWindow::enter(std::unique_ptr<OpenWorld> world) {
  dropWorld();
  world_ = std::move(world);
  setup_.shelf.notePlayed(world_->path());
  hasThumbnail_ = false;
  gl_.setGame(&world_->game());
  applySettings();
  if (screens_.top() != nullptr) screens_.closeAll();

  const auto begin = [this] {
    followScreens();
    if (setup_.shaders)
      shaderWatcher_.emplace(QString::fromStdString(*setup_.shaders), [this] { reloadShaders(); });
    if (std::exchange(setup_.settings.controlsSeen, true)) return;
    settingsChanged();
    controlsCard_.reset(makeControlsCard(setup_.settings.bindings, *this));
    QTimer::singleShot(kControlsCardTime, this, [this] { controlsCard_.reset(); });
  };
  // The pointer can be captured only once the window is on the screen.
  connect(&gl_, &QOpenGLWidget::frameSwapped, this, begin,
          static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void MainWindow::offerWorlds(const std::string& problem) {
  auto& screen = screens_.open<WorldsScreen>(screens_, static_cast<Host&>(*this), setup_.shelf,
                                             images_.colours());
  if (!problem.empty()) screen.showProblem(problem);
}

void MainWindow::dropWorld() {
  gl_.hud().setMinimap({});
  minimap_.reset();
  shaderWatcher_.reset();
  gl_.setGame(nullptr);
  world_.reset();
}

void MainWindow::closeWorld(const std::function<void()>& then) {
  whenSaved([this, then] {
    screens_.closeAllButTop();
    dropWorld();
    then();
  });
}

void MainWindow::play(const WorldShelf::Path& path) {
  if (world_ && world_->isAt(path)) return screens_.closeAll();
  // Opened first, so that a world that is refused leaves the player where they were.
  auto next =
      std::make_shared<std::unique_ptr<OpenWorld>>(std::make_unique<OpenWorld>(path, Start{}));
  whenSaved([this, next] { enter(std::move(*next)); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
  event->ignore();
  whenSaved([this] {
    abandoned_ = world_ && world_->hasUnsavedWork();
    QApplication::exit();
  });
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
  gl_.setGeometry(rect());
  screens_.layOut();
}

/// Keys that no screen had a use for.
void MainWindow::keyPressEvent(QKeyEvent* event) {
  if (event->isAutoRepeat() || !world_) return;
  for (const Binding& binding :
       setup_.settings.bindings.boundTo(controlOf(*event).value_or(Control{}))) {
    const auto* command = std::get_if<Command>(&binding);
    if (command == nullptr || *command == Command::BlockPicker) continue;
    const bool onMap = dynamic_cast<MapScreen*>(screens_.top()) != nullptr;
    if (*command != Command::Map && *command != Command::Pause) {
      obey(*command);
    } else if (screens_.top() != nullptr && (onMap || *command == Command::Pause)) {
      screens_.top()->leave();
    }
  }
}

void MainWindow::obey(Command command) {
  switch (command) {
    case Command::BlockPicker:
      screens_.open<BlockPicker>(images_, [this](Block block) { world_->game().hold(block); });
      break;
    case Command::Map:
      screens_.open<MapScreen>(screens_, *world_, images_.colours(), setup_.threads);
      break;
    case Command::Pause: openPauseMenu(); break;
    case Command::NextTrack:
      audio_.nextTrack();
      gl_.announce("♪ " + audio_.trackTitle());
      break;
    case Command::PrintPosition: printPosition(); break;
    case Command::ToggleHud:
      gl_.hud().toggle();
      controlsCard_.reset();
      break;
    case Command::Screenshot: takeScreenshot(); break;
    case Command::DebugPanel:
      controlsCard_.reset();
      debugPanel_.reset(debugPanel_ ? nullptr : new DebugPanel{gl_, *this});
      followScreens();
      break;
    case Command::ToggleFullScreen: setWindowState(windowState() ^ Qt::WindowFullScreen); break;
    case Command::PreviousSlot:
    case Command::NextSlot: break;  // These are part of Input.
  }
}

void MainWindow::followScreens() {
  const Screen* top = screens_.top();
  if (top == nullptr && !world_) return offerWorlds();
  gl_.setPaused(top != nullptr);
  if (top == nullptr) gl_.setFocus();
  if (top != nullptr) controlsCard_.reset();
  if (debugPanel_) {
    debugPanel_->setVisible(top == nullptr || dynamic_cast<const PauseMenu*>(top) != nullptr);
    debugPanel_->raise();
  }
}

void MainWindow::openPauseMenu() {
  if (screens_.top() != nullptr || !world_) return;
  const auto settings = [this] {
    screens_.open<SettingsScreen>(setup_.settings, world_->game(), setup_.suited,
                                  [this] { settingsChanged(); });
  };
  const auto worlds = [this] {
    takeThumbnail();
    offerWorlds();
  };
  screens_.open<PauseMenu>(
      screens_, *world_, audio_,
      PauseChoices{.blocks = [this] { screens_.closeAll(), obey(Command::BlockPicker); },
                   .map = [this] { obey(Command::Map); },
                   .settings = settings,
                   .worlds = worlds,
                   .saveElsewhere = [this] { saveElsewhere(); },
                   .quit = [this] { close(); }});
}

void MainWindow::settingsChanged() {
  applySettings();
  if (std::exchange(vsync_, setup_.settings.vsync) != setup_.settings.vsync)
    setVsync(*this, vsync_);
  if (!setup_.settingsFile) return;
  if (setup_.settingsFile->saveChanges(savedSettings_, setup_.settings)) {
    savedSettings_ = setup_.settings;
  } else {
    gl_.announce("Settings will not last: " + setup_.settingsFile->path() + " cannot be written");
  }
}

void MainWindow::applySettings() {
  const Settings& settings = setup_.settings;
  gl_.applySettings();

  audio_.setVolumes(settings.volumes());
  if (std::exchange(musicFolder_, settings.musicFolder) != settings.musicFolder)
    audio_.setMusicFolder(musicFolder_);
  if (world_ && !minimap_) minimap_.emplace(*world_, images_.colours());
  const Hud::MinimapSource source = [this](double scale) {
    return minimap_ ? minimap_->image(scale) : QImage{};
  };
  gl_.hud().setMinimap(settings.minimap ? source : nullptr);
}

void MainWindow::tendWorld() {
  if (!world_) return;
  if (!hasThumbnail_ && gl_.view() != nullptr && gl_.view()->streamer().complete()) takeThumbnail();
  world_->autosave();
  setWindowTitle(QString::fromStdString(world_->name()).replace("[*]", "[*][*]") + " - Farfell");
  const QString trouble = sentence(world_->trouble().value_or(shaderError_));
  gl_.hud().setTrouble(trouble);
  if (std::exchange(trouble_, trouble) != trouble) gl_.update();
}

void MainWindow::whenSaved(const std::function<void()>& then) {
  if (!world_) return then();
  takeThumbnail();
  const std::optional<std::string> failure = world_->flush();
  if (!failure || !world_->hasUnsavedWork()) return then();
  const auto elsewhere = [this, then] { saveElsewhere() ? then() : whenSaved(then); };
  screens_.open<Question>(
      "Your latest changes are not saved", sentence(*failure),
      std::vector<Question::Answer>{{"Save elsewhere…", elsewhere},
                                    {"Try again", [this, then] { whenSaved(then); }},
                                    {"Lose them", then},
                                    {"Go back"}});
}

bool MainWindow::saveElsewhere() {
  // A world never replaces a file, so there is nothing to confirm.
  QString path = QFileDialog::getSaveFileName(
      this, "Save the world elsewhere",
      QDir::home().filePath(QString::fromStdString(world_->path().filename())),
      "Worlds (*.farfell)", nullptr, QFileDialog::DontConfirmOverwrite);
  if (path.isEmpty()) return false;
  if (!path.endsWith(".farfell")) path += ".farfell";
  try {
    world_->saveAs(path.toStdString());
  } catch (const Failure& failure) {
    gl_.announce(sentence(failure.what()));
    return false;
  }
  setup_.shelf.notePlayed(world_->path());
  gl_.announce("The world is now kept in " + path);
  return true;
}

void MainWindow::takeThumbnail() {
  QBuffer file;
  if (!gl_.capture(kThumbnailPixels).save(&file, "JPEG", 85)) return;
  world_->setThumbnail({file.data().begin(), file.data().end()});
  hasThumbnail_ = true;
}

void MainWindow::takeScreenshot() {
  const QDir folder{QStandardPaths::writableLocation(QStandardPaths::PicturesLocation) +
                    "/Farfell"};
  folder.mkpath(".");
  const QString path =
      folder.filePath(QDateTime::currentDateTime().toString("yyyy-MM-dd_HH-mm-ss-zzz'.png'"));
  try {
    savePng(gl_.capture(gl_.size() * devicePixelRatioF()), path.toStdString());
    gl_.announce("Saved " + path);
  } catch (const Failure& failure) {
    gl_.announce(sentence(failure.what()));
  }
}

void MainWindow::printPosition() {
  const std::string options = optionsThatResume(world_->game());
  std::cout << options << std::endl;
  QApplication::clipboard()->setText(QString::fromStdString(options));
  gl_.announce("Copied " + QString::fromStdString(options));
}

void MainWindow::reloadShaders() {
  try {
    gl_.loadShaders({setup_.shaders.value_or("")});
    shaderError_.clear();
  } catch (const Failure& failure) {
    shaderError_ = failure.what();
    std::cerr << "farfell: " << shaderError_ << '\n';
  }
}

}  // namespace farfell
