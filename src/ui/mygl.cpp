#include "ui/mygl.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>
#include <QTimer>
#include <iostream>

#include "game/notation.h"

namespace farfell {

MyGL::MyGL(Game& game, const Presentation& presentation)
    : game_(game),
      presentation_(presentation),
      controls_(*this, [this](const Binding& binding) { obey(binding); }) {
  setWindowTitle("Farfell");
  setUpdateBehavior(PartialUpdate);  // Spares Qt's own clearing of the frame.
  new QShortcut{Qt::CTRL | Qt::Key_Q, this, [this] { close(); }};
  // The timer lets the input that arrived during a frame in first, so the next frame shows it.
  connect(this, &QOpenGLWidget::frameSwapped, this,
          [this] { QTimer::singleShot(0, this, [this] { step(); }); });
  sinceStep_.start();
}

MyGL::~MyGL() {
  makeCurrent();
  view_.reset();
  overlay_.reset();
}

void MyGL::initializeGL() {
  view_ = std::make_unique<WorldView>(game_, images_, presentation_.quality, presentation_.threads);
  overlay_ = std::make_unique<OverlayPass>();
}

void MyGL::step() {
  const double seconds = static_cast<double>(sinceStep_.nsecsElapsed()) * 1e-9;
  sinceStep_.start();
  const Input input = controls_.take();
  game_.advance(seconds, input);
  if (input.pressed.has(Action::Fly)) hud_.announce(game_.player().flying() ? "Flying" : "Walking");
  hud_.setHint(!trouble_.isEmpty()       ? trouble_
               : !controls_.captured()   ? "Click to play, or press Ctrl+Q to quit"
               : controls_.dragsToLook() ? "Drag to look around"
                                         : "");
  update();
}

void MyGL::paintGL() {
  const Canvas canvas{
      defaultFramebufferObject(),
      {(size() * devicePixelRatioF()).width(), (size() * devicePixelRatioF()).height()}};
  view_->stream();
  Frame frame = view_->frame();
  frame.effect = presentation_.effect;
  if (const auto target = game_.target(); target && hudShown_) frame.outlined = target->pos;
  lastCost_ = view_->draw(frame, canvas);
  if (hudShown_)
    overlay_->draw(
        hud_.sprites(game_.hotbar(), {canvas.size.x, canvas.size.y}, devicePixelRatioF()), canvas);
}

void MyGL::obey(const Binding& binding) {
  if (const auto* effect = std::get_if<Effect>(&binding)) {
    presentation_.effect = *effect;
    hud_.announce(QString::fromUtf8(typeOf(*effect).title));
  } else if (binding == Binding{Command::ToggleHud}) {
    hudShown_ = !hudShown_;
  } else if (binding == Binding{Command::ToggleFullScreen}) {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
  } else if (binding == Binding{Command::PrintPosition}) {
    const std::string options = optionsThatResume(game_);
    std::cout << options << std::endl;
    QGuiApplication::clipboard()->setText(QString::fromStdString(options));
    hud_.announce("Copied " + QString::fromStdString(options));
  }
}

}  // namespace farfell
