#include "ui/main_window.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QCloseEvent>
#include <QDateTime>
#include <QDir>
#include <QMimeData>
#include <QShortcut>
#include <QStandardPaths>
#include <QWindow>
#include <iostream>

#include "core/error.h"
#include "formats/resource_pack.h"
#include "game/notation.h"
#include "save/world_file.h"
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
          [this](const Binding& binding) { obey(binding); }),
      screens_(*this, [this] { followScreens(); }),
      building_(*this, screens_, images_, [this] { gl_.update(); }),
      guard_(*this, screens_, setup_.shelf, [this](const QString& text) { gl_.announce(text); }) {
  setAcceptDrops(true);
  new QShortcut{Qt::CTRL | Qt::Key_Z, this, [this] { obey(Order::Undo); }};
  new QShortcut{Qt::CTRL | Qt::Key_Y, this, [this] { obey(Order::Redo); }};
  new QShortcut{Qt::CTRL | Qt::SHIFT | Qt::Key_Z, this, [this] { obey(Order::Redo); }};
  setWindowTitle("Farfell");
  new QShortcut{Qt::CTRL | Qt::Key_Q, this, [this] { close(); }};
  // A timer goes on while a paused or hidden window draws no frames.
  tender_.callOnTimeout([this] { tendWorld(); });
  tender_.start(100ms);
  if (setup_.pack)
    savedSettings_.pack = setup_.settings.pack = QFileInfo{*setup_.pack}.absoluteFilePath();
  try {
    applyPack();
  } catch (const Failure& failure) {
    if (setup_.pack) throw;
    savedSettings_.pack = setup_.settings.pack = "";  // For this run; it may be on a stick.
    gl_.announce(sentence(failure.what()));
  }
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

void MainWindow::usePack(const std::filesystem::path& path) {
  const QFileInfo pack{path};
  const QString before = std::exchange(setup_.settings.pack, pack.absoluteFilePath());
  try {
    settingsChanged();
    gl_.announce("Using the resource pack " + pack.filePath());
  } catch (const Failure& failure) {
    setup_.settings.pack = before;
    gl_.announce(sentence(failure.what()));
  }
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
  WorldFile::requireWorld(path);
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
    if (binding == Binding{Order::Undo} || binding == Binding{Order::Redo}) obey(binding);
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

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  // By the time of the drop, the program that it comes from may have gone, and the name with it.
  dragged_ = event->mimeData()->urls().value(0).toLocalFile().toStdString();
  if (!dragged_.empty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* /*event*/) {
  const Path path = dragged_;
  activateWindow();
  try {
    if (WorldFile::isWorld(path)) return play(path);
    if (looksLikePack(path)) return usePack(path);
    if (!world_) throw Failure{"open a world first, then drop the file again"};
    building_.import(world_->game(), path);
  } catch (const Failure& failure) {
    screens_.open<Question>("That cannot be opened", sentence(failure.what()),
                            std::vector<Question::Answer>{{"Go back"}});
  }
}

void MainWindow::obey(const Binding& binding) {
  if (!world_) return;
  if (const auto* order = std::get_if<Order>(&binding))
    return building_.obey(world_->game(), *order);
  switch (std::get<Command>(binding)) {
    case Command::BlockPicker:
      screens_.open<BlockPicker>(
          images_, [this](Block block) { world_->game().hold(block); },
          world_->game().hotbar().held());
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
                   .tools = [this] { obey(Order::Tools); },
                   .import = [this] { obey(Order::Import); },
                   .map = [this] { obey(Command::Map); },
                   .settings = settings,
                   .worlds = worlds,
                   .saveElsewhere = [this] { guard_.saveElsewhere(*world_); },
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

void MainWindow::applyPack() {
  const QString& pack = setup_.settings.pack;
  if (pack == pack_) return;
  images_ = pack.isEmpty() ? BlockImages{} : BlockImages{pack.toStdString()};
  pack_ = pack;
  minimap_.reset();
  gl_.setGame(world_ ? &world_->game() : nullptr);
}

void MainWindow::applySettings() {
  const Settings& settings = setup_.settings;
  applyPack();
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
  // In a pause, since the driver may first have to compile the shaders for another canvas.
  if (!hasThumbnail_ && screens_.top() != nullptr && gl_.view() != nullptr &&
      gl_.view()->streamer().complete())
    takeThumbnail();
  if (!windowHandle() || !windowHandle()->isExposed()) world_->game().tend();  // No frame will.
  world_->autosave();
  setWindowTitle(QString::fromStdString(world_->name()).replace("[*]", "[*][*]") + " - Farfell");
  const QString trouble = sentence(world_->trouble().value_or(shaderError_));
  gl_.hud().setTrouble(trouble);
  if (std::exchange(trouble_, trouble) != trouble) gl_.update();
}

void MainWindow::whenSaved(const std::function<void()>& then) {
  if (!world_) return then();
  takeThumbnail();
  guard_.whenSaved(*world_, then);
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
