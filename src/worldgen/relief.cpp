#include "worldgen/relief.h"

namespace farfell {
namespace {

constexpr auto kSea = static_cast<float>(kSeaLevel);
/// Blocks above the sea. Heights beyond the first are squeezed so that they never reach the second.
constexpr float kHighPeak = 290, kCeiling = 372;
constexpr float kValleyFloor = 22, kSummit = 280;
constexpr float kBedHeight = 46;

/// Blocks above the sea of the lava in fissures, and of the plain that holds it.
constexpr float kLavaTable = 14, kAshPlain = 18;
constexpr float kCraterShare = 0.085F;  ///< Of a volcano's radius.
constexpr float kCraterDepth = 15;      ///< From the rim down to the lava.

Field lengthOf(const Field& x, const Field& z) { return sqrt(square(x) + square(z)); }

/// A volcano's flank steepens towards the top.
Field cone(const Volcanoes::Sample& volcano, const Field& distance) {
  return square(max(1.F - distance / volcano.radius, 0.F)) * volcano.height;
}

}  // namespace

/// What the steps of sample() hand to each other. Heights are above the sea.
struct Relief::Batch {
  const Points2& points;
  int stride;
  Climate::Sample climate;
  Volcanoes::Sample volcano;
  Field patch, grove, flavour;
  Field height{}, inland{}, sheer{}, ash{}, massif{}, crease{}, ledges{}, undercut{};
  Field lavaTop{};  ///< 0 where there can be none.
};

Relief::Relief(Key key)
    : climate_(key / "climate"),
      lowlands_(key / "lowlands"),
      volcanoes_(key / "volcanoes", climate_),
      erosion_(key / "erosion"),
      shores_(key / "shores", {Basis::Perlin, 760, 6, 0.54F}),
      islands_(key / "islands", {Basis::Simplex, 1150, 2, 0.4F}),
      bluffs_(key / "bluffs", {Basis::Simplex, 1300, 2}),
      valleys_(key / "valleys", {Basis::Simplex, 1750, 2, 0.3F}),
      summits_(key / "summits", {Basis::Simplex, 800, 1}),
      rubble_(key / "rubble", {Basis::Worley, 64, 2, 0.35F}),
      fissures_(key / "fissures", {Basis::Cracks, 150, 1}),
      patches_(key / "patches", {Basis::Perlin, 30, 3, 0.5F}),
      groves_(key / "groves", {Basis::Simplex, 300, 3, 0.5F}),
      flavours_(key / "flavours", {Basis::Simplex, 1100, 2}) {}

void Relief::sample(const Points2& points, int stride, std::span<Ground> grounds) const {
  // Patches too small to be sampled would only be speckle.
  const float patchiness = std::min(1.F, 12 / static_cast<float>(stride));
  Batch batch{points,
              stride,
              climate_.at(points),
              volcanoes_.at(points),
              patches_(points, stride) * patchiness,
              groves_(points, stride),
              flavours_(points)};
  const Field fromVolcano = lengthOf(batch.volcano.east, batch.volcano.south);
  const Field lobes = clamp(batch.grove * 0.05F + batch.flavour * 0.2F + 1.F, 0.7F, 1.5F);
  batch.ash = ramp(790, 540, mix(fromVolcano, fromVolcano * lobes, ramp(250, 600, fromVolcano)));
  shapeCoasts(batch);
  raiseMountains(batch);
  if (batch.ash.anyPositive()) scorch(batch);

  const Field excess = max(batch.height - kHighPeak, 0.F);
  const Field height =
      min(batch.height, kHighPeak) + kSea + excess / (excess / (kCeiling - kHighPeak) + 1.F);
  // Borders fray: heights blend smoothly, but what covers them changes in patches.
  const Field fray = batch.patch * 0.02F + batch.grove * 0.05F;
  for (int i = 0; Ground & ground : grounds) {
    ground = {.height = height[i],
              .sheer = batch.sheer[i] + batch.massif[i] + batch.ash[i] > 0,
              .warmth = batch.climate.warmth[i] + fray[i],
              .moisture = batch.climate.moisture[i] - fray[i],
              .inland = batch.inland[i],
              .massif = batch.massif[i],
              .ash = batch.ash[i],
              .crease = batch.crease[i],
              .ledges = batch.ledges[i],
              .undercut = batch.undercut[i],
              .patch = batch.patch[i],
              .grove = batch.grove[i],
              .flavour = batch.flavour[i]};
    ground.biome = ground.lowland = lowlandOf(ground.warmth, ground.moisture);
    if (ground.massif > 48) ground.biome = Biome::Mountains;
    if (ground.ash + ground.patch * 0.07F > 0.4F) ground.biome = Biome::Ashlands;
    if (ground.isWet() && ground.inland < 0) ground.biome = Biome::Ocean;
    if (batch.lavaTop[i] > 0) {
      ground.fluid = Block::Lava;
      ground.fluidTop = static_cast<std::int16_t>(kSea + batch.lavaTop[i]);
    }
    ++i;
  }
}

std::vector<Ground> Relief::over(const Grid& grid) const {
  std::vector<Ground> grounds(grid.size());
  inBatches(columnsOf(grid), [&](const Points2& points, std::size_t first, std::size_t count) {
    sample(points, grid.stride, std::span{grounds}.subspan(first, count));
  });
  return grounds;
}

void Relief::shapeCoasts(Batch& batch) const {
  const Climate::Sample& climate = batch.climate;
  const Field offshore = ramp(0.1F, -0.4F, climate.continent);
  batch.inland = climate.continent + shores_(batch.points, batch.stride) * 0.14F;
  if (offshore.anyPositive())
    batch.inland += offshore * square(max(islands_(climate.warped) - 0.2F, 0.F)) * 0.4F;
  const Field& inland = batch.inland;

  // A beach that runs on under water as a shelf, and then the deep.
  batch.height = clamp(inland * 42.F, -5, 2.5F) - ramp(-0.08F, -1.1F, inland) * 44.F +
                 ramp(-0.1F, -0.5F, inland) * batch.grove * 2.5F;
  if (!inland.anyPositive()) return;

  const auto shares = lowlandShares(climate.warmth, climate.moisture);
  const Field bluff = ramp(0.35F, 1.1F, bluffs_(batch.points));
  const Field upland =
      ramp(0.1F, 2, climate.continent) * 34.F + bluff * ramp(0.9F, 0.1F, inland) * 17.F + 3.F;
  // The plain sinks towards a swamp from a long way off, or the swamp would lie in a pit.
  const Field boggy = ramp(0.3F, 0.9F, climate.moisture) * ramp(-0.25F, 0.35F, climate.warmth);
  const Lowlands::Shape land =
      lowlands_.shape(batch.points, shares, upland * (1.F - boggy * 0.9F), batch.stride);
  const Field climb = mix(ramp(0.02F, 0.36F, inland), ramp(0.012F, 0.03F, inland), bluff);
  batch.height = mix(batch.height, land.height, climb);
  batch.undercut = land.undercut * climb +
                   ramp(0.8F, 1, bluff) * ramp(0.052F, 0.03F, inland) * ramp(12, 20, batch.height);
  batch.sheer = (shares[indexOf(Biome::Badlands)] + bluff * ramp(0.05F, 0.03F, inland)) * climb;
}

/// The smooth bulk of the mountains, a little way from each point. Valleys follow the zero lines
/// of a noise, so they join up and lead out of the range.
Field Relief::massif(const Batch& batch, float east, float south) const {
  const Points2 warped = batch.climate.warped.pushed(east, south);
  const Field rugged = climate_.ruggedness(warped, batch.climate.continent);
  Field bulk;
  if (rugged.anyPositive()) {
    const Field fromValley = sqrt(square(valleys_(warped)) + 0.03F) - 0.17F;
    const Field rise =
        fromValley / (fromValley * 0.55F + 0.55F) * (summits_(warped) * 0.17F + 0.9F);
    bulk = rugged * (rise * (kSummit - kValleyFloor) + kValleyFloor);
  }
  if (!batch.ash.anyPositive()) return bulk;
  const Field distance = lengthOf(batch.volcano.east + east, batch.volcano.south + south);
  return bulk * (1.F - batch.ash * 0.8F) + cone(batch.volcano, distance);
}

void Relief::raiseMountains(Batch& batch) const {
  constexpr float kStep = 8;
  batch.massif = massif(batch, 0, 0);
  if (!batch.massif.anyPositive()) return;
  const Hillside hill{(massif(batch, kStep, 0) - batch.massif) / kStep,
                      (massif(batch, 0, kStep) - batch.massif) / kStep,
                      clamp((batch.massif - 90.F) / 110.F, -0.3F, 0.8F)};
  const Erosion::Cut cut = erosion_(batch.points, hill, batch.stride);
  const Field depth = min(batch.massif / 110.F, 1.F) * (1.F - batch.ash * 0.55F);
  batch.height += batch.massif + cut.height * depth;
  batch.crease = cut.crease * ramp(0, 30, batch.massif);

  // Here and there, hard beds of rock stand out of the slope as cliffs, with benches between.
  const Field craggy = ramp(0, 1.1F, batch.flavour * 0.6F - batch.grove * 0.8F) *
                       ramp(60, 120, batch.massif) * (1.F - batch.ash);
  const Field beds = (batch.height + batch.grove * 9.F + 200.F) / kBedHeight;
  const Field within =
      Field::of([&](int i) { return beds[i] - static_cast<float>(static_cast<int>(beds[i])); });
  batch.height += (ramp(0.28F, 0.72F, within) - within) * craggy * (kBedHeight * 0.62F);
  batch.ledges = ramp(0.5F, 1, craggy) * ramp(0.45F, 0.2F, abs(within - 0.55F)) *
                 ramp(0.3F, 0.55F, lengthOf(hill.slopeX, hill.slopeZ));
}

/// Heaps the ashlands with rubble, splits them with lava, and hollows out the crater.
void Relief::scorch(Batch& batch) const {
  const Volcanoes::Sample& volcano = batch.volcano;
  const Field distance = lengthOf(volcano.east, volcano.south);
  const Field burnt = batch.ash * ramp(0.02F, 0.3F, batch.inland);
  const Field plain = kAshPlain + batch.massif * 0.5F;
  const Field lifted =
      mix(max(batch.height * 0.6F, plain), max(batch.height, plain), ramp(0, 60, batch.massif));
  const Field heaps = square(max(0.75F - rubble_(batch.points, batch.stride), 0.F)) *
                      (ramp(-1, 1.5F, batch.grove) * 50.F + 6.F) * ramp(120, 20, batch.massif);
  batch.height = mix(batch.height, lifted + heaps, ramp(0, 0.6F, burnt));

  // Fissures open only where the plain has been lifted in full, so the lava is always held.
  const Points2 bent = batch.points.pushed(batch.patch * 2.F, batch.grove * 14.F);
  const Field open = ramp(0.6F, 0.9F, burnt) * ramp(40, 10, batch.massif);
  const Field crack =
      ramp(0.2F, 0.02F, fissures_(bent) + batch.grove * 0.05F + (1.F - open) * 0.4F);
  batch.height = mix(batch.height, kLavaTable - 3, crack * ramp(0, 0.1F, open));

  const Field radius = volcano.radius * kCraterShare;
  const Field rim = cone(volcano, radius) + 22.F;
  const Field out = distance / radius;
  const Field crater = rim + batch.patch * 1.2F - max(distance - radius, 0.F) * 0.9F -
                       ramp(1, 0.5F, out) * (kCraterDepth + 6);
  batch.height = mix(batch.height, crater, ramp(2.6F, 1.1F, out));
  batch.lavaTop = Field::of(
      [&](int i) { return out[i] < 1 ? rim[i] - kCraterDepth : (open[i] > 0 ? kLavaTable : 0); });
}

}  // namespace farfell
