#pragma once

#include <QTimer>

#include "ui/build_screens.h"
#include "ui/minimap.h"
#include "ui/mygl.h"
#include "ui/save_guard.h"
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
    /// For this run, in place of the setting. The constructor throws Failure if it is refused.
    std::optional<std::filesystem::path> pack{};
  };

  explicit MainWindow(Setup setup);

  /// Goes into a world, in place of any that is open.
  void enter(std::unique_ptr<OpenWorld> world);
  /// Opens the worlds screen, with the reason why no world could be opened.
  void offerWorlds(const std::string& problem = {});
  /// Makes that the resource pack of the settings, or tells the player why not.
  void usePack(const std::filesystem::path& path);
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
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

  void dropWorld();
  void obey(const Binding& binding);
  void followScreens();
  void openPauseMenu();
  void settingsChanged();
  /// Throws Failure, and changes nothing, if the pack is refused.
  void applyPack();
  void applySettings();
  void tendWorld();

  void whenSaved(const std::function<void()>& then);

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
  BuildScreens building_;
  SaveGuard guard_;
  std::unique_ptr<QWidget> debugPanel_;
  std::unique_ptr<QWidget> controlsCard_;
  std::optional<ShaderWatcher> shaderWatcher_;
  std::string shaderError_;
  QString trouble_;
  QString musicFolder_;
  QString pack_;  ///< That images_ come from.
  std::filesystem::path dragged_;
  QTimer tender_;
  bool vsync_ = setup_.settings.vsync;
  bool hasThumbnail_ = false;
  bool abandoned_ = false;
};

}  // namespace farfell
