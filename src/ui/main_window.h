#pragma once

#include <QTimer>

#include "ui/minimap.h"
#include "ui/mygl.h"
#include "ui/shader_watcher.h"
#include "ui/worlds_screen.h"

namespace farfell {

/// The application's one window: the game, the screens over it, and the world that is open.
class MainWindow : public QWidget, private WorldsScreen::Host {
 public:
  struct Setup {
    Settings settings;
    std::optional<SettingsFile> settingsFile;  ///< Where changes to them go.
    WorldShelf shelf;
    Preset suited = Preset::Low;
    int threads = 1;
    std::optional<std::string> shaders{};  ///< A folder to load them from whenever they are saved.
  };

  explicit MainWindow(Setup setup);

  /// Goes into a world, in place of any that is open.
  void enter(std::unique_ptr<OpenWorld> world);
  /// Opens the worlds screen, with the reason why no world could be opened.
  void offerWorlds(const std::string& problem = {});
  /// The world that is open, unless the player has chosen to quit without saving it.
  OpenWorld* worldToSave() { return abandoned_ ? nullptr : world_.get(); }

  MyGL& gl() { return gl_; }

 private:
  OpenWorld* openWorld() override { return world_.get(); }
  void closeWorld(const std::function<void()>& then) override;
  void play(const WorldShelf::Path& path) override;

  void closeEvent(QCloseEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

  void dropWorld();
  void obey(Command command);
  void followScreens();
  void openPauseMenu();
  void settingsChanged();
  void applySettings();
  void tendWorld();
  /// Goes on once the world is safe on disk, or the player has chosen to do without that.
  void whenSaved(const std::function<void()>& then);
  bool saveElsewhere();
  void takeThumbnail();
  void takeScreenshot();
  void printPosition();
  void reloadShaders();

  Setup setup_;
  Settings savedSettings_;
  BlockImages images_;
  Audio audio_;
  std::unique_ptr<OpenWorld> world_;
  std::optional<Minimap> minimap_;
  MyGL gl_;
  ScreenStack screens_;
  std::unique_ptr<QWidget> debugPanel_;
  std::unique_ptr<QWidget> controlsCard_;
  std::optional<ShaderWatcher> shaderWatcher_;
  std::string shaderError_;
  QString trouble_;
  QString musicFolder_;
  QTimer tender_;
  bool vsync_ = setup_.settings.vsync;
  bool hasThumbnail_ = false;
  bool abandoned_ = false;
};

}  // namespace farfell
