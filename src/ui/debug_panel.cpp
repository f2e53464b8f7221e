#include "ui/debug_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include "core/process_usage.h"
#include "ui/mygl.h"
#include "ui/theme.h"
#include "ui/widgets.h"

namespace farfell {
namespace {

constexpr QSize kGraph{280, 48};
constexpr int kBarWidth = 2;
constexpr double kGraphTop = 50;    ///< Milliseconds.
constexpr qint64 kShowEvery = 250;  ///< Milliseconds.

QCheckBox* makeSwitch(const QString& title, bool on, const std::function<void(bool)>& set) {
  auto* box = new QCheckBox{title};
  box->setChecked(on);
  QObject::connect(box, &QCheckBox::toggled, box, set);
  return box;
}

}  // namespace

DebugPanel::DebugPanel(MyGL& view, QWidget& parent)
    : QFrame(&parent),
      view_(view),
      figures_(makeLabel("")),
      graph_(new QLabel),
      effects_(new QComboBox) {
  setRole(*this, Role::Veil);
  auto* content = new QWidget;
  setRole(*content, Role::Small);
  auto* frame = new QVBoxLayout{this};
  frame->setSizeConstraint(QLayout::SetFixedSize);
  frame->addWidget(content);
  auto* column = new QVBoxLayout{content};
  column->setContentsMargins({});
  figures_->setFixedWidth(kGraph.width());
  graph_->setFixedSize(kGraph);
  column->addWidget(figures_);
  column->addWidget(graph_);

  Inspection& inspection = view.inspection();
  auto* grid = new QGridLayout;
  grid->setVerticalSpacing(3);
  column->addLayout(grid);
  for (int n = 0; n < std::ssize(kPassNames); ++n) {
    const auto run = [&inspection, n](bool on) { inspection.skipped[n] = !on; };
    grid->addWidget(makeSwitch(QString::fromUtf8(kPassNames[n]), true, run), n, 0);
    grid->addWidget(passTimes_.emplace_back(makeLabel("")), n, 1);
    passTimes_.back()->setFixedWidth(56);
  }
  int row = 0;
  for (const auto& [title, flag] : {std::pair{"frustum culling", &inspection.frustumCulling},
                                    {"facing culling", &inspection.facingCulling},
                                    {"cave culling", &inspection.caveCulling},
                                    {"wireframe", &inspection.wireframe}})
    grid->addWidget(makeSwitch(title, *flag, [flag = flag](bool on) { *flag = on; }), row++, 2);
  addRopeSwitches(*grid, row + 1);

  for (const EffectType& effect : kEffects) effects_->addItem(QString::fromUtf8(effect.title));
  connect(effects_, &QComboBox::activated, this,
          [&view](int n) { view.setEffect(static_cast<Effect>(n)); });
  column->addWidget(effects_);
  column->addWidget(makeLabel("Esc frees the mouse for the switches."));

  inspection.timed = true;
  connect(&view, &QOpenGLWidget::frameSwapped, this, [this] { noteFrame(); });
  sinceFrame_.start();
  move(12, 12);
  show();
  view.update();
}

DebugPanel::~DebugPanel() {
  view_.inspection() = {};
  if (Game* game = view_.game()) game->ropes().study = {};
}

void DebugPanel::addRopeSwitches(QGridLayout& grid, int row) {
  const auto change = [this](bool& flag) {
    return [this, &flag](bool on) {
      flag = on;
      applyRopeStudy();
      view_.update();
    };
  };
  grid.addWidget(makeSwitch("rope sections", false, change(ropeStudy_.sections)), row, 2);
  QCheckBox* pause = makeSwitch("pause ropes", false, change(ropeStudy_.paused));
  grid.addWidget(pause, row + 1, 2);
  auto* place = new QHBoxLayout;
  grid.addLayout(place, row + 2, 2, 2, 1);
  addButton(
      *place, "step ropes",
      [this, pause] {
        pause->setChecked(true);
        if (Game* game = view_.game())
          game->ropes().step(game->terrain(), game->eye(), game->weather());
        view_.update();
      },
      Role::Primary)
      ->setAutoRepeat(true);
}

void DebugPanel::applyRopeStudy() {
  if (Game* game = view_.game()) game->ropes().study = ropeStudy_;
}

void DebugPanel::noteFrame() {
  applyRopeStudy();  // Another world may have been opened.
  frameTimes_.push_back(static_cast<double>(sinceFrame_.nsecsElapsed()) * 1e-6);
  sinceFrame_.start();
  if (frameTimes_.size() > kGraph.width() / kBarWidth) frameTimes_.pop_front();
  if (view_.view() == nullptr || (sinceShown_.isValid() && !sinceShown_.hasExpired(kShowEvery)))
    return;
  sinceShown_.start();
  showFigures();
  drawGraph();
}

void DebugPanel::showFigures() {
  const Game& game = view_.view()->game();
  const glm::dvec3 feet = game.player().body().feet;
  const Biome biome = game.terrain().generator().biomeAt({blockAt(feet).x, blockAt(feet).z});
  const Streamer::Load load = view_.view()->streamer().load();
  const FrameCost cost = view_.lastCost();
  std::vector<double> times{frameTimes_.begin(), frameTimes_.end()};
  std::ranges::sort(times);
  const double median = times[times.size() / 2];

  figures_->setText(QString::asprintf(
      "At %.1f, %.1f, %.1f\nFacing %.0f°, %.0f°, in %s\n"
      "%zu quads, %zu relief triangles\n%zu chunks, %zu tiles, %zu queued\n"
      "Terrain %zu MiB, process %.0f MiB\n%.0f frames a second, %.1f ms, worst %.1f",
      feet.x, feet.y, feet.z, game.player().look.yaw, game.player().look.pitch,
      std::string{nameOf(biome)}.c_str(), cost.quads, cost.reliefTriangles, load.chunks, load.tiles,
      load.queued, load.bytes >> 20, residentMiB(), 1000 / median, median, times.back()));
  for (std::size_t n = 0; n < passTimes_.size(); ++n)
    passTimes_[n]->setText(QString::asprintf("%.1f ms", cost.milliseconds[n]));
  effects_->setCurrentIndex(static_cast<int>(view_.effect()));
}

void DebugPanel::drawGraph() {
  QPixmap graph{kGraph * devicePixelRatioF()};
  graph.setDevicePixelRatio(devicePixelRatioF());
  graph.fill(kPanelColour.darker(140));
  QPainter painter{&graph};
  const auto heightOf = [](double milliseconds) {
    return milliseconds / kGraphTop * kGraph.height();
  };
  double left = 0;
  for (const double time : frameTimes_)
    painter.fillRect(QRectF{std::exchange(left, left + kBarWidth), kGraph.height() - heightOf(time),
                            kBarWidth, heightOf(time)},
                     kAccentColour);
  for (const double rate : {30.0, 60.0})
    painter.fillRect(QRectF{0, kGraph.height() - heightOf(1000 / rate), kGraph.width() * 1.0, 1},
                     QColor{255, 255, 255, 90});
  painter.end();
  graph_->setPixmap(graph);
}

}  // namespace farfell
