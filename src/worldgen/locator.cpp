#include "worldgen/locator.h"

#include "worldgen/footing.h"
#include "worldgen/stands.h"

namespace farfell {
namespace {

/// Something found, and where to see it from.
struct Sight {
  ColumnPos stand;
  ColumnPos target;
  std::optional<int> height{};  ///< If any on the ground will not do.
  /// A stream that enters a lake is lost in it, so one that is stood beside must be looked for.
  std::optional<std::pair<ColumnPos, Biome>> water{};
};

/// Well inside a biome, where it looks like itself.
bool isHeartOf(Biome biome, const Ground& ground) {
  constexpr float kMargin = 0.11F;
  if (ground.biome != biome) return false;
  switch (biome) {
    case Biome::Ocean: return ground.inland < -0.4F;
    case Biome::Mountains: return ground.massif > 170 && ground.crease > 0.3F && ground.ledges == 0;
    case Biome::Ashlands: return ground.ash == 1 && ground.massif < 20 && !ground.isWet();
    default: break;
  }
  if (biome == Biome::Swamp && ground.height > kSeaLevel + 1) return false;
  if (biome == Biome::Meadow && standOn(ground).density > 0.05F) return false;
  for (const float warmer : {-kMargin, kMargin})
    for (const float wetter : {-kMargin, kMargin})
      if (lowlandOf(ground.warmth + warmer, ground.moisture + wetter) != biome) return false;
  return !ground.isWet() && ground.inland > 0.3F && ground.bank > 50 && ground.massif < 15 &&
         ground.ash == 0;
}

class Locator {
 public:
  Locator(const Layers& layers, ColumnPos from) : layers_(layers), from_(from) {}

  std::optional<Spot> find(Biome biome) {
    if (biome == Biome::River || biome == Biome::Delta || biome == Biome::Lake)
      return alongWater([&](const RiverNode& node) {
        const bool grown =
            biome == Biome::Delta ? node.silt > 0.5F && node.silt < 1 : node.radius > 5;
        return node.kind == biome && grown && (biome != Biome::River || !node.outlet);
      });
    return nearest(Tiling{512}, [&](ColumnPos corner) {
      constexpr int kStride = 64;
      const std::vector<ColumnPos> columns = columnsOf({corner, kStride, 8, 8});
      // The relief alone rules out most squares, and spares the planning of their rivers.
      std::array<Ground, kBatch> rough;
      inBatches(columns, [&](const Points2& points, auto, auto) {
        layers_.surface.relief().sample(points, 1, rough);
      });
      if (std::ranges::none_of(rough,
                               [&](const Ground& ground) { return isHeartOf(biome, ground); }))
        return;
      for (int i = 0; const Ground& ground : layers_.surface.glance(columns)) {
        const ColumnPos column = columns[i++];
        if (!isHeartOf(biome, ground)) continue;
        // Onward is further into the biome.
        const ColumnPos target =
            biome == Biome::Ocean ? column : moved(column, offset(from_, column));
        offer({biome == Biome::Mountains ? crestNear(column) : column, target});
      }
    });
  }

  std::optional<Spot> find(Feature feature) {
    switch (feature) {
      case Feature::Waterfall:
        return alongWater([](const RiverNode& node) { return node.fall && node.radius > 4; });
      case Feature::Volcano:
        return nearest(kRegions, [&](ColumnPos region) {
          if (const std::optional<Volcano> volcano =
                  *layers_.surface.relief().volcanoes().in(region);
              volcano && layers_.surface.isNatural({volcano->centre, 60}))
            offer(facing(volcano->centre, volcano->radius));
        });
      case Feature::Cave:
      case Feature::Cavern:
        return nearest(Tunnels::kSquares, [&](ColumnPos square) {
          const auto warren = layers_.tunnels.in(square);
          if (warren->bores.empty() || !layers_.surface.isNatural(warren->mouth)) return;
          offer(feature == Feature::Cave
                    ? Sight{columnOf(warren->entrance), warren->mouth.centre, warren->entrance.y}
                    : Sight{columnOf(warren->landing), warren->cavern, warren->landing.y});
        });
      default:
        return nearest(Landmarks::kSquares, [&](ColumnPos square) {
          const std::optional<Landmark> landmark = layers_.landmarks.in(square);
          if (!landmark || landmark->kind != feature) return;
          // Landmarks are long along their own X, and have their doors towards their own +Z.
          const auto [centre, radius] = landmark->clearing;
          offer({moved(centre, landmark->pose.toWorld({0, 1}) * (radius - 3)), centre});
        });
    }
  }

 private:
  float distanceTo(ColumnPos column) const { return glm::length(offset(from_, column)); }

  ColumnPos crestNear(ColumnPos column) const {
    const std::vector<ColumnPos> around = columnsOf(widened({column, 12, 0, 0}, 8));
    const std::vector<Ground> grounds = layers_.surface.glance(around);
    return around[std::ranges::max_element(grounds, {}, &Ground::height) - grounds.begin()];
  }

  /// Stands on the near side.
  Sight facing(ColumnPos target, float distance) const {
    return {moved(target, glm::normalize(offset(target, from_) + glm::vec2{0, 0.01F}) * distance),
            target};
  }

  void offer(const Sight& sight) {
    constexpr int kLimit = kWorldReach - 4096;
    if (std::abs(sight.stand.x) < kLimit && std::abs(sight.stand.z) < kLimit)
      sights_.emplace(distanceTo(sight.stand), sight);
  }

  /// Stands on a bank a little downstream, and looks up the water.
  std::optional<Spot> alongWater(auto&& wanted) {
    return nearest(kRegions, [&](ColumnPos region) {
      const auto basin = layers_.surface.rivers().in(region);
      for (const RiverNode& node : basin->nodes()) {
        const RiverNode& parent = basin->nodes()[node.parent];
        const RiverNode& below = basin->nodes()[parent.parent];
        if (!wanted(node) || below.kind != node.kind) continue;
        const glm::vec2 flow = glm::normalize(below.place - parent.place + glm::vec2{0, 0.01F});
        const glm::vec2 bank = below.place + glm::vec2{-flow.y, flow.x} * (below.radius + 1);
        offer({moved(region, bank),
               moved(region, parent.place),
               {},
               {{moved(region, below.place), node.kind}}});
      }
    });
  }

  /// Searches squares from the nearest outward, until no further one could offer anything nearer.
  std::optional<Spot> nearest(Tiling tiling, auto&& search) {
    std::vector<std::pair<float, ColumnPos>> squares;
    tiling.forEachNear({from_, 1, 1, 1}, Generator::kSearchRadius, [&](ColumnPos corner) {
      const glm::vec2 way = offset(corner, from_);
      const float distance =
          glm::distance(way, glm::clamp(way, 0.F, static_cast<float>(tiling.width)));
      if (distance < Generator::kSearchRadius) squares.emplace_back(distance, corner);
    });
    std::ranges::sort(squares);
    for (const auto& [distance, corner] : squares) {
      if (const auto spot = settleWithin(distance)) return spot;
      search(corner);
    }
    return settleWithin(Generator::kSearchRadius);
  }

  std::optional<Spot> settleWithin(float distance) {
    while (!sights_.empty() && sights_.begin()->first <= distance) {
      const Sight sight = sights_.extract(sights_.begin()).mapped();
      if (sight.water && layers_.surface.at(sight.water->first).biome != sight.water->second)
        continue;
      const std::optional<ColumnPos> stand = sight.height ? sight.stand : landNear(sight.stand);
      if (!stand) continue;
      const auto height = sight.water ? layers_.surface.at(*stand).top() : sight.height;
      if (const auto feet = footingNear(layers_, *stand, height))
        return Spot{*feet, yawOf(offset(columnOf(*feet), sight.target))};
    }
    return std::nullopt;
  }

  /// Closes in on the nearest dry column with grids that grow until one holds any, and then shrink.
  std::optional<ColumnPos> landNear(ColumnPos wanted) const {
    const auto nearestDry = [&](ColumnPos around, int stride) {
      const std::vector<ColumnPos> columns = columnsOf(widened({around, stride, 1, 1}, 7));
      std::optional<ColumnPos> best;
      for (int i = 0; const Ground& ground : layers_.surface.glance(columns)) {
        const ColumnPos column = columns[i++];
        if (!ground.isWet() &&
            (!best || glm::length(offset(wanted, column)) < glm::length(offset(wanted, *best))))
          best = column;
      }
      return best;
    };
    int stride = 2;
    std::optional<ColumnPos> land = nearestDry(wanted, stride);
    while (!land && stride < 512) land = nearestDry(wanted, stride *= 4);
    while (land && stride > 2) land = nearestDry(*land, stride /= 4);
    return land;
  }

  const Layers& layers_;
  ColumnPos from_;
  std::multimap<float, Sight> sights_;  ///< By distance.
};

}  // namespace

std::optional<Spot> findNearest(const Layers& layers, const Destination& destination,
                                ColumnPos from) {
  return std::visit([&](auto either) { return Locator{layers, from}.find(either); }, destination);
}

}  // namespace farfell
