#include "ui/mygl.h"

#include <QTimer>
#include <QWindow>

#include "ui/widgets.h"

namespace farfell {

MyGL::MyGL(QWidget& parent, const Needs& needs, std::function<void(const Binding&)> obey)
    : QOpenGLWidget(&parent),
      needs_(needs),
      obey_(std::move(obey)),
      controls_(*this, needs.settings, [this](const Binding& binding) { this->obey(binding); }),
      hud_(needs.images, needs.settings.bindings) {
  setUpdateBehavior(PartialUpdate);  // Spares Qt's own clearing of the frame.
  // The timer lets the input that arrived during a frame in first, so the next frame shows it.
  auto* next = new QTimer{this};
  next->setSingleShot(true);
  next->callOnTimeout([this] { step(); });

  connect(this, &QOpenGLWidget::frameSwapped, next, qOverload<>(&QTimer::start));
}

MyGL::~MyGL() {
  makeCurrent();
  view_.reset();
  overlay_.reset();
}

void MyGL::setGame(Game* game) {
  makeCurrent();
  view_.reset();
  game_ = game;
  applySettings();
}

void MyGL::setPaused(bool paused) {
  paused_ = paused;
  needs_.audio.setPaused(paused);
  setFocusPolicy(paused ? Qt::NoFocus : Qt::StrongFocus);
  paused ? controls_.release() : controls_.capture();
  sinceStep_.start();
  update();
}

void MyGL::applySettings() {
  const Settings& settings = needs_.settings;
  if (game_ != nullptr) {
    game_->setDayLength(settings.timePasses ? settings.dayLength * 60.0 : HUGE_VAL);
    game_->editor().setThreads(needs_.threads);
    if (game_->forecast() != settings.weather) game_->setForecast(settings.weather);
  }
  hud_.repaint();
  if (view_) view_->setQuality(quality());
  update();
}

void MyGL::loadShaders(const ShaderFolder& shaders) {
  makeCurrent();
  update();
  if (view_) view_->shaders().load(shaders);
}

QImage MyGL::capture(QSize pixels) {
  makeCurrent();
  return view_ ? view_->capture(frame(), {pixels.width(), pixels.height()}) : QImage{};
}

void MyGL::setEffect(Effect effect) {
  effect_ = effect;
  if (view_) announce(QString::fromUtf8(typeOf(effect).title));
}

void MyGL::announce(const QString& text) {
  hud_.announce(text);
  update();
}

void MyGL::step() {
  if (!view_) return;
  const bool working = game_->editor().busy();
  paused_ ? game_->tend() : play();
  for (const Editor::Outcome& news : game_->takeNews()) hud_.announce(sentence(news.text));
  if (game_->editor().busy()) {
    const auto [title, share] = game_->editor().progress();
    if (working) hud_.setTool({title, {{{Order::Cancel}, "cancel"}}}, share);
  } else {
    hud_.setTool(game_->hint());
  }
  if (!paused_ || working || !view_->streamer().complete() || inspection_.timed || hud_.announces())
    update();
}

void MyGL::play() {
  const double seconds = static_cast<double>(sinceStep_.nsecsElapsed()) * 1e-9;
  sinceStep_.start();
  const Input input = controls_.take();
  game_->advance(seconds, input);
  needs_.audio.hear(*game_, seconds, {game_->weather().rain, game_->weather().ash});
  if (input.pressed.has(Action::Fly))
    hud_.announce(game_->player().flying() ? "Flying" : "Walking");
  hud_.setHint(controls_.dragsToLook() ? "Drag to look around" : "");
  hud_.setSounds(needs_.settings.captions ? needs_.audio.captions() : QStringList{});
}

Frame MyGL::frame() const {
  Frame frame = view_->frame();
  frame.effect = effect_;
  frame.fieldOfView = needs_.settings.fieldOfView;
  return frame;
}

void MyGL::initializeGL() {
  presenter_.emplace(*this);
  overlay_ = std::make_unique<OverlayPass>();
}

void MyGL::paintGL() {
  if (game_ != nullptr && !view_)
    view_ = std::make_unique<WorldView>(*game_, needs_.images, quality(), needs_.threads);
  // Qt asks for a frame before the window shows, which would put off the first that is seen.
  if (!window()->windowHandle()->isExposed()) return update();
  const QSize pixels = size() * devicePixelRatioF();
  presenter_->present({pixels.width(), pixels.height()}, view_ && !paused_,
                      [this](const Canvas& canvas) {
                        canvas.bind();
                        if (!view_) return glClear(GL_COLOR_BUFFER_BIT);
                        // While the first land is being made, an unseen frame of sky has the driver
                        // compile its shaders.
                        if (view_->streamer().pieces().empty()) draw(canvas);
                        view_->stream();
                        draw(canvas);
                      });
}

void MyGL::draw(const Canvas& canvas) {
  Frame shown = frame();
  shown.inspection = inspection_;
  shown.renderScale = needs_.settings.renderScale / 100.0;
  const bool playing = hud_.shown() && !paused_;
  if (playing) shown.preview = game_->preview();
  lastCost_ = view_->draw(shown, canvas);
  overlay_->draw(view_->shaders(),
                 hud_.sprites(playing ? &game_->hotbar() : nullptr, {canvas.size.x, canvas.size.y},
                              devicePixelRatioF()),
                 canvas);
}

void MyGL::obey(const Binding& binding) {
  const auto* effect = std::get_if<Effect>(&binding);
  if (effect == nullptr) return obey_(binding);
  if (!needs_.settings.numbersPickSlots) return setEffect(*effect);
  if (*effect != Effect::None) game_->hold(game_->hotbar().blocks[static_cast<int>(*effect) - 1]);
}

}  // namespace farfell
