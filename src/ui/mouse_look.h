#pragma once

#include <QPointF>
#include <optional>

namespace farfell {

/// Turns the positions of a captured pointer into movement.
///
/// Movement is always measured from where the pointer last was, never from where it was asked to
/// go, so the view cannot spin if the request is ignored.
class MouseLook {
 public:
  explicit MouseLook(QPointF place = {}) : last_(place) {}

  /// The pointer has been sent here. Positions from before that may still arrive.
  void warpedTo(QPointF place) { warp_ = place; }
  bool awaitsWarp() const { return warp_.has_value(); }

  QPointF movedTo(QPointF place) {
    const auto from = [&](QPointF origin) { return (place - origin).manhattanLength(); };
    if (warp_ && from(*warp_) <= from(last_)) {
      last_ = *warp_;
      warp_.reset();
    }
    return place - std::exchange(last_, place);
  }

 private:
  QPointF last_;
  std::optional<QPointF> warp_;
};

}  // namespace farfell
