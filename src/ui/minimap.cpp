#include "ui/minimap.h"

#include <QPainter>

#include "ui/theme.h"

namespace farfell {
namespace {

constexpr double kRadius = 76;  ///< Logical pixels.
constexpr double kRim = 8;
constexpr int kBlocksPerPixel = 2;

}  // namespace

const QImage& Minimap::image(double scale) {
  if (nextEditCheck_.hasExpired()) {
    tiles_.followEdits();
    nextEditCheck_.setRemainingTime(500);
  }
  const Player& player = world_.game().player();
  const QPointF place{player.body().feet.x, player.body().feet.z};
  const State state{(place / kBlocksPerPixel).toPoint() * kBlocksPerPixel,
                    qRound(player.look.yaw / 3) * 3, scale, world_.waypoints()};
  const bool moved = std::exchange(state_, state) != state;
  if (tiles_.collect() || moved) paint();
  return image_;
}

void Minimap::paint() {
  const MapFrame frame{state_.centre, kBlocksPerPixel, QSizeF{2, 2} * (kRadius + kRim)};
  QImage land{(frame.size * state_.scale).toSize(), QImage::Format_RGB32};
  land.fill(kPanelColour);
  QPainter painter{&land};
  painter.scale(state_.scale, state_.scale);
  tiles_.draw(painter, frame);
  painter.end();

  image_ = {land.size(), QImage::Format_ARGB32_Premultiplied};
  image_.fill(Qt::transparent);
  painter.begin(&image_);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(state_.scale, state_.scale);
  QBrush brush{land};
  brush.setTransform(painter.transform().inverted());
  painter.setBrush(brush);
  painter.setPen({kVeilColour, 5});
  painter.drawEllipse(frame.middle(), kRadius, kRadius);

  for (const Waypoint& waypoint : state_.waypoints) {
    QLineF way{frame.middle(), frame.pixelOf(QPoint{waypoint.pos.x, waypoint.pos.z})};
    if (way.length() > kRadius) way.setLength(kRadius);
    drawWaypointMark(painter, way.p2());
  }
  drawPlayerMark(painter, frame.middle(), state_.yaw);
}

}  // namespace farfell
