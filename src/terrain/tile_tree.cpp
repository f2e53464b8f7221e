#include "terrain/tile_tree.h"

#include <unordered_map>

#include <glm/geometric.hpp>

namespace farfell {

double TilePos::distanceFrom(const glm::dvec2& point) const {
  const glm::dvec2 low{corner().x, corner().z};
  return glm::distance(point, glm::clamp(point, low, low + static_cast<double>(span())));
}

TileTree::TileTree(const Quality& quality, const glm::dvec2& centre,
                   std::span<const ChunkPos> builds)
    : quality_(quality), centre_(centre) {
  while ((2 * kChunkWidth << topLevel_) * quality.tileDistance < quality.view) ++topLevel_;
  for (const ChunkPos pos : builds) {
    for (int level = 0; level <= topLevel_; ++level)
      overBuilds_.insert(TilePos::of(pos, level).key());
    for (int n = 0; n < 9; ++n) aroundBuilds_.insert(pos.offset(n % 3 - 1, n / 3 - 1).key());
  }
}

bool TileTree::wants(TilePos tile, double margin) const {
  if (overBuilds_.contains(tile.key())) return true;
  int reach = quality_.detail;
  if (tile.level > 0) reach = std::max(reach, 2 * tile.span() * quality_.tileDistance);
  return tile.level <= topLevel_ &&
         tile.distanceFrom(centre_) < std::min(reach, quality_.view) + kSlack + margin;
}

std::vector<TilePos> TileTree::roots() const {
  const TilePos middle = TilePos::of(ChunkPos::of(blockAt({centre_.x, 0, centre_.y})), topLevel_);
  const int radius = quality_.view / middle.span() + 2;
  std::vector<TilePos> found;
  for (int z = -radius; z <= radius; ++z)
    for (int x = -radius; x <= radius; ++x)
      if (const TilePos root{topLevel_, middle.x + x, middle.z + z}; wants(root))
        found.push_back(root);
  std::ranges::stable_sort(found, {}, [&](TilePos root) {
    return std::abs(root.x - middle.x) + std::abs(root.z - middle.z);
  });
  return found;
}

std::vector<TilePos> TileTree::tiles() const {
  std::vector<TilePos> found = roots();
  for (std::size_t i = 0; i < found.size(); ++i)
    for (int n = 0; n < 4 && found[i].level > 0; ++n)
      if (const TilePos child = found[i].quarter(n); wants(child)) found.push_back(child);
  return found;
}

std::vector<Piece> TileTree::cover(const std::function<bool(TilePos)>& isReady) const {
  std::vector<Piece> pieces;
  for (const TilePos root : roots())
    if (isReady(root)) cover(root, isReady, pieces);

  // The pieces that lie towards the centre have come before.
  std::unordered_map<std::uint64_t, int> levels;
  for (Piece& piece : pieces) {
    const TilePos area = piece.area();
    levels[area.key()] = piece.tile.level;
    for (const Face face : kSides) {
      const TilePos next{area.level, area.x + normalOf(face).x, area.z + normalOf(face).z};
      if (next.distanceFrom(centre_) > area.distanceFrom(centre_)) continue;
      const auto found = levels.find(next.key());
      piece.seams[indexOf(face)] = found == levels.end() || found->second != piece.tile.level;
    }
  }
  return pieces;
}

void TileTree::cover(TilePos tile, const std::function<bool(TilePos)>& isReady,
                     std::vector<Piece>& pieces) const {
  if (tile.level == 0) return pieces.push_back({tile});
  const ColumnPos middle = tile.quarter(3).corner();
  const int nearest = (centre_.x >= middle.x ? 1 : 0) | (centre_.y >= middle.z ? 2 : 0);
  for (int away = 0; away < 4; ++away) {
    const TilePos child = tile.quarter(nearest ^ away);
    if (wants(child) && isReady(child)) {
      cover(child, isReady, pieces);
    } else if (child.distanceFrom(centre_) < quality_.view + kSlack) {
      pieces.push_back({tile, nearest ^ away});
    }
  }
}

}  // namespace farfell
