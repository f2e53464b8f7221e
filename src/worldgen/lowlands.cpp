#include "worldgen/lowlands.h"

namespace farfell {

Lowlands::Lowlands(Key key)
    : hills_(key / "hills", {Basis::Perlin, 420, 4, 0.4F}),
      knolls_(key / "knolls", {Basis::Worley, 260, 1}),
      pools_(key / "pools", {Basis::Simplex, 110, 3, 0.5F}),
      sway_(key / "sway", {Basis::Simplex, 170, 2, 0.4F}),
      mesas_(key / "mesas", {Basis::Simplex, 430, 6, 0.47F}),
      dunes_(key / "dunes", 84),
      wind_(Random{key / "wind"}.heading()) {}

Lowlands::Shape Lowlands::shape(const Points2& points,
                                const std::array<Field, kLowlandCount>& shares, const Field& upland,
                                const Field& room, int stride) const {
  const Field hills = hills_(points, stride);
  // Hills rise from the plain, and the hollows between them only dent it.
  const Field rolling = (hills + sqrt(square(hills) + 2.F)) * 0.5F;
  Shape land;
  const auto add = [&](Biome biome, auto&& shape) {
    const Field& share = shares[indexOf(biome)];
    if (share.anyPositive()) land.height += share * shape();
  };
  using enum Biome;
  add(Meadow, [&] { return upland + rolling * 11.F + meadow(points, stride); });
  add(Forest, [&] { return upland + rolling * 7.F; });
  add(Taiga, [&] { return upland + rolling * 17.F; });
  add(Tundra, [&] { return upland * 0.8F + rolling * 6.F; });
  add(Swamp, [&] { return pools_(points, stride) * 1.15F + 0.2F; });
  add(Desert, [&] { return upland * 0.7F + rolling * 4.F + dunes(points, stride) * room; });
  add(Badlands, [&] {
    return upland * 0.7F + rolling * 2.F +
           mesas(points, shares[indexOf(Badlands)] * room, land, stride);
  });
  return land;
}

/// A round knoll on each Worley point.
Field Lowlands::meadow(const Points2& points, int stride) const {
  return ramp(0.52F, 0, knolls_(points, stride)) * 8.F;
}

/// Ridges across the wind, with a long back, a sharp crest and a steep slip face.
Field Lowlands::dunes(const Points2& points, int stride) const {
  const Field sway = sway_(points, stride);
  const auto [cosine, sine] =
      dunes_(points.pushed(sway * (8 * wind_.x), sway * (8 * wind_.y)), wind_.x, wind_.y);
  const Field strength = sqrt(square(cosine) + square(sine));
  const Field crest = strength - sqrt(max(strength * (strength - cosine), 0.F) * 0.5F);
  const Field lean = sine * (strength + cosine) * -0.17F;
  return (crest + lean) * 16.F;
}

/// Three tiers, each an apron of scree under a cliff. Towards the border they shrink, not sink.
Field Lowlands::mesas(const Points2& points, const Field& share, Shape& cliffs, int stride) const {
  const Field shrinking = ramp(1, 0.45F, share) * 3.F;
  const Field rock = mesas_(points, stride) - shrinking;
  // A cliff is undercut only where a mesa backs it, or a small butte could be cut clean through.
  const auto aside = [&](float way) {
    return mesas_(points.pushed(wind_.x * way, wind_.y * way)) - shrinking;
  };
  const Field backing = stride == 1 ? max(aside(18), aside(-18)) : rock;
  const auto tier = [&](float edge, float scree, float cliff) {
    const Field face = ramp(edge - 0.03F, edge + 0.07F, rock) * cliff;
    cliffs.undercut += ramp(edge - 0.06F, edge - 0.03F, rock) *
                       ramp(edge + 0.25F, edge + 0.03F, rock) *
                       ramp(edge + 0.17F, edge + 0.3F, backing);
    cliffs.climbed += face * ramp(edge + 0.3F, edge + 0.25F, rock);
    return square(clamp((rock - edge) * 2.F + 1.F, 0, 1)) * scree + face;
  };
  return tier(0.05F, 9, 17) + tier(0.65F, 8, 22) + tier(1.4F, 6, 17);
}

}  // namespace farfell
