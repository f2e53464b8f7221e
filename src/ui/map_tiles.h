#pragma once

#include <QImage>
#include <QPointF>
#include <map>

#include "terrain/terrain.h"
#include "terrain/workers.h"
#include "voxel/block_colours.h"

class QPainter;

namespace farfell {

/// Where a map lies on a widget or picture.
struct MapFrame {
  QPointF centre;             ///< X and Z.
  double blocksPerPixel = 1;  ///< Logical pixels.
  QSizeF size;

  QPointF pixelOf(QPointF place) const { return (place - centre) / blocksPerPixel + middle(); }
  QPointF placeAt(QPointF pixel) const { return centre + (pixel - middle()) * blocksPerPixel; }
  QPointF middle() const { return QRectF{{}, size}.center(); }
};

/// One pixel for each sample of the grid. Any thread may call it.
QImage mapImage(const Generator& generator, const BlockColours& colours, const Grid& grid,
                const Edits& edits = {});

/// Draws a world's map from square pictures, which workers paint as they are needed.
class MapTiles {
 public:
  /// The terrain must outlive this.
  MapTiles(const Terrain& terrain, const BlockColours& colours, int threads)
      : terrain_(terrain), colours_(colours), workers_(threads) {}

  /// Draws what is ready, with coarser pictures in place of the rest, and asks for that.
  void draw(QPainter& painter, const MapFrame& frame);
  /// Takes in finished pictures, and says whether there were any.
  bool collect();
  /// Paints those again in which blocks have changed.
  void followEdits();
  bool busy() const { return workers_.pending() > 0; }

 private:
  struct Key {
    int stride;
    int x;
    int z;

    Grid grid() const;
    Key parent() const { return {2 * stride, x >> 1, z >> 1}; }
    auto operator<=>(const Key&) const = default;
  };
  struct Tile {
    QImage image{};           ///< Null until it has been painted.
    std::uint64_t shows = 0;  ///< The stamp of the edits.
    std::uint64_t lastDrawn = 0;
  };

  void request(Key key, Tile& tile);
  void drawTile(QPainter& painter, const MapFrame& frame, Key key);

  const Terrain& terrain_;
  const BlockColours colours_;
  std::map<Key, Tile> tiles_;
  std::uint64_t drawings_ = 0;
  Workers workers_;
};

/// An arrow that points along `yaw`.
void drawPlayerMark(QPainter& painter, QPointF pixel, double yaw);
void drawWaypointMark(QPainter& painter, QPointF pixel);

}  // namespace farfell
