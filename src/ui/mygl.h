#pragma once

#include <QElapsedTimer>
#include <QOpenGLWidget>

#include "render/world_view.h"
#include "ui/controls.h"
#include "ui/hud.h"

namespace farfell {

/// How a game is to be shown.
struct Presentation {
  Quality quality;
  int threads = 1;
  Effect effect = Effect::None;
};

/// The game's window: forwards input, advances the game, and hands each frame to the renderer.
class MyGL : public QOpenGLWidget {
 public:
  /// The game must outlive the window.
  MyGL(Game& game, const Presentation& presentation);
  ~MyGL() override;

  Game& game() { return game_; }
  Controls& controls() { return controls_; }
  /// Null until the first frame.
  const WorldView* view() const { return view_.get(); }
  FrameCost lastCost() const { return lastCost_; }
  /// Shown until it is set to nothing.
  void setTrouble(const QString& trouble) { trouble_ = trouble; }

 protected:
  void initializeGL() override;
  void paintGL() override;

 private:
  void step();
  void obey(const Binding& binding);

  Game& game_;
  Presentation presentation_;
  BlockImages images_;
  Controls controls_;
  Hud hud_{images_};
  QString trouble_;
  bool hudShown_ = true;
  QElapsedTimer sinceStep_;
  FrameCost lastCost_;
  std::unique_ptr<WorldView> view_;
  std::unique_ptr<OverlayPass> overlay_;
};

}  // namespace farfell
