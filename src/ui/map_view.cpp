#include "ui/map_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/theme.h"

namespace farfell {
namespace {

// Blocks to a pixel.
constexpr double kClosest = 1.0 / 8;
constexpr double kFurthest = 64;
constexpr double kClickSlop = 5;
constexpr double kKeyStep = 60;

void drawTag(QPainter& painter, QPointF leftMiddle, const QString& text) {
  const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, 320);
  const QRectF tag{leftMiddle - QPointF{0, 11},
                   QSize{painter.fontMetrics().horizontalAdvance(shown) + 14, 22}};
  painter.setPen(Qt::NoPen);
  painter.setBrush(kVeilColour);
  painter.drawRoundedRect(tag, 5, 5);
  painter.setPen(kInkColour);
  painter.drawText(tag, Qt::AlignCenter, shown);
}

}  // namespace

MapView::MapView(const OpenWorld& world, const BlockColours& colours, int threads,
                 Handlers handlers)
    : world_(world),
      handlers_(std::move(handlers)),
      tiles_(world.game().terrain(), colours, threads) {
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setCursor(Qt::CrossCursor);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(160, 160);
  centreOn(world.game().player().body().feet);
  collector_.setInterval(25);
  collector_.callOnTimeout([this] {
    if (tiles_.collect()) update();
    if (!tiles_.busy()) collector_.stop();
  });
}

void MapView::centreOn(const glm::dvec3& place) {
  frame_.centre = {place.x, place.z};
  pointer_.reset();
  update();
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter{this};
  painter.fillRect(rect(), kPanelColour.darker(140));
  tiles_.draw(painter, frame_);
  if (tiles_.busy() && !collector_.isActive()) collector_.start();

  painter.setRenderHint(QPainter::Antialiasing);
  QFont small = font();
  small.setPixelSize(13);
  painter.setFont(small);
  for (const auto& [name, pos] : world_.waypoints()) {
    const QPointF pixel = frame_.pixelOf({pos.x + 0.5, pos.z + 0.5});
    drawWaypointMark(painter, pixel);
    drawTag(painter, pixel + QPointF{10, 0}, QString::fromStdString(name));
  }
  const Player& player = world_.game().player();
  drawPlayerMark(painter, frame_.pixelOf({player.body().feet.x, player.body().feet.z}),
                 player.look.yaw);

  if (!pointer_) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen({kInkColour, 1.5});
    painter.drawEllipse(frame_.middle(), 13, 13);
  }
  const ColumnPos aim = columnAt(pointer_.value_or(frame_.middle()));
  const auto biome = QString::fromUtf8(nameOf(world_.game().terrain().generator().biomeAt(aim)));
  drawTag(painter, {8, 19}, QString{"%1, %2   %3"}.arg(aim.x).arg(aim.z).arg(biome));
  drawScale(painter);
}

void MapView::drawScale(QPainter& painter) const {
  const double decade = std::pow(10, std::floor(std::log10(frame_.blocksPerPixel * 160)));
  const double blocks = 5 * decade / frame_.blocksPerPixel <= 160 ? 5 * decade : decade;
  const QPointF left{10, height() - 19.0};
  const QPointF right = left + QPointF{blocks / frame_.blocksPerPixel, 0};
  for (const QPen& pen : {QPen{kPanelColour, 6}, QPen{kInkColour, 3}}) {
    painter.setPen(pen);
    painter.drawLine(left, right);
  }
  drawTag(painter, right + QPointF{9, 0}, QString{"%1 blocks"}.arg(blocks));
}

void MapView::resizeEvent(QResizeEvent* /*event*/) { frame_.size = size(); }

void MapView::mousePressEvent(QMouseEvent* event) {
  pointer_ = event->position();
  dragged_ = 0;
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF moved = event->position() - pointer_.value_or(event->position());
  pointer_ = event->position();
  if (event->buttons() != Qt::NoButton) {
    dragged_ += moved.manhattanLength();
    pan(-moved);
  }
  update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
  if (dragged_ >= kClickSlop) return;
  if (event->button() == Qt::LeftButton) handlers_.teleport(columnAt(event->position()));
  if (event->button() == Qt::RightButton) handlers_.mark(columnAt(event->position()));
}

void MapView::wheelEvent(QWheelEvent* event) {
  zoom(std::exp2(-event->angleDelta().y() / 240.0), event->position());
}

void MapView::keyPressEvent(QKeyEvent* event) {
  pointer_.reset();
  switch (event->key()) {
    case Qt::Key_Left: return pan({-kKeyStep, 0});
    case Qt::Key_Right: return pan({kKeyStep, 0});
    case Qt::Key_Up: return pan({0, -kKeyStep});
    case Qt::Key_Down: return pan({0, kKeyStep});
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoom(0.5, frame_.middle());
    case Qt::Key_Minus: return zoom(2, frame_.middle());
    case Qt::Key_Home: return centreOn(world_.game().player().body().feet);
    case Qt::Key_Space: return handlers_.mark(columnAt(frame_.middle()));
    case Qt::Key_Return:
    case Qt::Key_Enter: return handlers_.teleport(columnAt(frame_.middle()));
    default: event->ignore();
  }
}

void MapView::pan(QPointF pixels) {
  const QPointF centre = frame_.centre + pixels * frame_.blocksPerPixel;
  frame_.centre = {std::clamp<double>(centre.x(), -kWorldReach, kWorldReach),
                   std::clamp<double>(centre.y(), -kWorldReach, kWorldReach)};
  update();
}

void MapView::zoom(double factor, QPointF pixel) {
  const QPointF place = frame_.placeAt(pixel);
  frame_.blocksPerPixel = std::clamp(frame_.blocksPerPixel * factor, kClosest, kFurthest);
  pan(frame_.pixelOf(place) - pixel);
}

ColumnPos MapView::columnAt(QPointF pixel) const {
  const QPointF place = frame_.placeAt(pixel);
  return {std::clamp(qFloor(place.x()), -kWorldReach, kWorldReach),
          std::clamp(qFloor(place.y()), -kWorldReach, kWorldReach)};
}

}  // namespace farfell
