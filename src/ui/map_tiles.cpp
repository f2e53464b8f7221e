#include "ui/map_tiles.h"

#include <QPainter>
#include <bit>

#include "terrain/map_painter.h"
#include "ui/theme.h"

namespace farfell {
namespace {

constexpr int kTilePixels = 128;
constexpr int kCoarsestStride = 512;
/// Drawings for which a picture that is out of sight is kept.
constexpr std::uint64_t kKeptDrawings = 200;
constexpr std::size_t kKeptTiles = 600;

QRectF areaOf(const Grid& grid) {
  const ColumnPos corner{grid.origin.x - grid.stride / 2, grid.origin.z - grid.stride / 2};
  return QRect{corner.x, corner.z, grid.width * grid.stride, grid.depth * grid.stride};
}

}  // namespace

QImage mapImage(const Generator& generator, const BlockColours& colours, const Grid& grid,
                const Edits& edits) {
  std::vector<Rgb> pixels(grid.size());
  paintMap(generator, colours, grid, pixels, edits);
  return QImage{&pixels.front().r, grid.width, grid.depth, grid.width * qsizetype{sizeof(Rgb)},
                QImage::Format_RGB888}
      .convertToFormat(QImage::Format_RGB32);
}

Grid MapTiles::Key::grid() const {
  const int span = kTilePixels * stride;
  return {{x * span + stride / 2, z * span + stride / 2}, stride, kTilePixels, kTilePixels};
}

void MapTiles::draw(QPainter& painter, const MapFrame& frame) {
  ++drawings_;
  const auto perSample = static_cast<unsigned>(frame.blocksPerPixel * 1.4);
  const int stride = std::clamp(static_cast<int>(std::bit_floor(perSample)), 1, kCoarsestStride);
  const auto keyAt = [&](QPointF pixel) {
    const QPointF place = frame.placeAt(pixel) / (kTilePixels * stride);
    return Key{stride, qFloor(place.x()), qFloor(place.y())};
  };
  const Key first = keyAt({});
  const Key middle = keyAt(frame.middle());
  const Key last = keyAt(2 * frame.middle());
  std::vector<Key> keys;
  for (int z = first.z; z <= last.z; ++z)
    for (int x = first.x; x <= last.x; ++x) keys.push_back({stride, x, z});
  std::ranges::sort(keys, {},
                    [&](Key key) { return std::hypot(key.x - middle.x, key.z - middle.z); });

  for (const Key key : keys) {
    // A short queue follows a moving map. Each picture that arrives brings another drawing.
    if (!tiles_.contains(key) && workers_.pending() < 8 * workers_.threads())
      request(key, tiles_[key]);
    drawTile(painter, frame, key);
  }
  const std::uint64_t kept = tiles_.size() > kKeptTiles ? 0 : kKeptDrawings;
  std::erase_if(tiles_,
                [&](const auto& entry) { return entry.second.lastDrawn + kept < drawings_; });
}

void MapTiles::drawTile(QPainter& painter, const MapFrame& frame, Key key) {
  const QRectF area = areaOf(key.grid());
  for (Key source = key; source.stride <= kCoarsestStride; source = source.parent()) {
    const auto found = tiles_.find(source);
    if (found == tiles_.end()) continue;
    found->second.lastDrawn = drawings_;
    if (found->second.image.isNull()) continue;
    const QPointF offset = area.topLeft() - areaOf(source.grid()).topLeft();
    // Whole pixels, or hairlines would show between the pictures.
    const QRectF target{frame.pixelOf(area.topLeft()).toPoint(),
                        frame.pixelOf(area.bottomRight()).toPoint()};
    painter.setRenderHint(QPainter::SmoothPixmapTransform, frame.blocksPerPixel > 0.5);
    painter.drawImage(target, found->second.image,
                      {offset / source.stride, area.size() / source.stride});
    return;
  }
}

void MapTiles::request(Key key, Tile& tile) {
  const Edits edits = terrain_.editsAround(key.grid());
  tile.shows = edits.stamp;
  tile.lastDrawn = drawings_;
  workers_.start([this, key, edits]() -> Workers::Finish {
    return [this, key, image = mapImage(edits.land->generator(), colours_, key.grid(), edits)] {
      if (const auto found = tiles_.find(key); found != tiles_.end()) found->second.image = image;
    };
  });
}

bool MapTiles::collect() {
  const int before = workers_.pending();
  while (workers_.finishOne()) {
  }
  return workers_.pending() < before;
}

void MapTiles::followEdits() {
  if (busy()) return;
  for (auto& [key, tile] : tiles_)
    if (terrain_.editsAround(key.grid()).stamp != tile.shows) request(key, tile);
}

void drawPlayerMark(QPainter& painter, QPointF pixel, double yaw) {
  painter.setPen({kPanelColour, 1.5});
  painter.setBrush(Qt::white);
  const QPolygonF arrow{{{0, -9}, {6.5, 7}, {0, 3.5}, {-6.5, 7}}};
  painter.drawPolygon(QTransform{}.rotate(yaw).map(arrow).translated(pixel));
}

void drawWaypointMark(QPainter& painter, QPointF pixel) {
  painter.setPen({kPanelColour, 1.5});
  painter.setBrush(kAccentColour);
  painter.drawPolygon(QPolygonF{{{0, -7}, {6, 0}, {0, 7}, {-6, 0}}}.translated(pixel));
}

}  // namespace farfell
