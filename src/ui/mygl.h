#pragma once

#include <QElapsedTimer>
#include <QOpenGLWidget>

#include "audio/audio.h"
#include "render/world_view.h"
#include "ui/controls.h"
#include "ui/hud.h"
#include "ui/presenter.h"

namespace farfell {

/// The game in the window: forwards input, advances the game, and hands each frame to the renderer.
class MyGL : public QOpenGLWidget {
 public:
  /// What a frame needs besides the game. All of it must outlive the widget.
  struct Needs {
    const Settings& settings;
    const BlockImages& images;
    Audio& audio;
    Preset suited;
    int threads;
  };

  /// `obey` gets the keys that are not about the game alone.
  MyGL(QWidget& parent, const Needs& needs, std::function<void(const Binding&)> obey);
  ~MyGL() override;

  /// The game must last until another is set, or none. The view is built anew.
  void setGame(Game* game);
  /// Stops the game and frees the pointer. Frames are then drawn only while they would change.
  void setPaused(bool paused);
  void applySettings();

  /// Throws Failure, and keeps the old ones, if any will not compile.
  void loadShaders(const ShaderFolder& shaders);
  /// The view without the HUD. Null before the game's first frame.
  QImage capture(QSize pixels);

  void announce(const QString& text);
  /// Null if there is none.
  Game* game() { return game_; }
  Hud& hud() { return hud_; }
  Inspection& inspection() { return inspection_; }
  Effect effect() const { return effect_; }
  void setEffect(Effect effect);
  /// Null until the game's first frame.
  const WorldView* view() const { return view_.get(); }
  FrameCost lastCost() const { return lastCost_; }

 protected:
  void initializeGL() override;
  void paintGL() override;

 private:
  void step();
  void play();
  void draw(const Canvas& canvas);
  void obey(const Binding& binding);
  Frame frame() const;
  Quality quality() const { return needs_.settings.quality.resolved(needs_.suited); }

  Needs needs_;
  std::function<void(const Binding&)> obey_;
  Game* game_ = nullptr;
  Controls controls_;
  Hud hud_;
  Effect effect_ = Effect::None;
  Inspection inspection_;
  bool paused_ = true;
  QElapsedTimer sinceStep_;
  FrameCost lastCost_;
  std::optional<Presenter> presenter_;
  std::unique_ptr<WorldView> view_;
  std::unique_ptr<OverlayPass> overlay_;
};

}  // namespace farfell
