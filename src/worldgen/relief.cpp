#include "worldgen/relief.h"

namespace farfell {
namespace {

constexpr auto kSea = static_cast<float>(kSeaLevel);
/// Blocks above the sea. Heights beyond the first are squeezed so that they never reach the second.
constexpr float kHighPeak = 335, kCeiling = 378;
/// Blocks that each part adds to a mountain at the heart of a range.
constexpr float kValleyFloor = 12, kRidge = 140, kHorn = 205;
constexpr float kBedHeight = 46;     ///< Blocks from one band of cliffs to the next.
constexpr float kShoreSway = 0.14F;  ///< How far coasts stray from their continent's, as `inland`.

/// Blocks above the sea of the lava in fissures, and of the plain that holds it.
constexpr float kLavaTable = 14, kAshPlain = 18;
constexpr float kCraterShare = 0.065F;  ///< Of a volcano's radius.
constexpr float kCraterDepth = 15;      ///< From the rim down to the lava.

Field lengthOf(const Field& x, const Field& z) { return sqrt(square(x) + square(z)); }

/// A volcano's flank steepens towards the top.
Field cone(const Volcanoes::Sample& volcano, const Field& distance) {
  return square(max(1.F - distance / volcano.radius, 0.F)) * volcano.height;
}

}  // namespace

void nameBiome(Ground& ground) {
  ground.biome = ground.lowland = lowlandOf(ground.warmth, ground.moisture);
  if (ground.massif > 48) ground.biome = Biome::Mountains;
  if (ground.ash + ground.patch * 0.07F > 0.4F) ground.biome = Biome::Ashlands;
  if (ground.isWet() && ground.inland < 0) ground.biome = Biome::Ocean;
}

/// What the steps of sample() hand to each other. Heights are above the sea.
///
/// A step is skipped when no point needs it, so at a point that does not, it must change nothing:
/// otherwise a column would depend on the batch that it came in.
struct Relief::Batch {
  const Points2& points;
  int stride;
  Climate::Sample climate;
  Volcanoes::Sample volcano;
  Field patch, grove, flavour;
  Field fromVolcano = lengthOf(volcano.east, volcano.south);
  Field height{}, inland{}, sheer{}, ash{}, massif{}, crease{}, ledges{}, undercut{}, alcove{};
  Field lavaTop{};  ///< 0 where there can be none.
};

Relief::Relief(Key key)
    : climate_(key / "climate"),
      lowlands_(key / "lowlands"),
      volcanoes_(key / "volcanoes", climate_),
      erosion_(key / "erosion"),
      shores_(key / "shores", {Basis::Perlin, 760, 6, 0.54F}),
      islands_(key / "islands", {Basis::Simplex, 1150, 4, 0.5F}),
      bluffs_(key / "bluffs", {Basis::Simplex, 1300, 2}),
      ridges_(key / "ridges", {Basis::Simplex, 3300, 2, 0.28F}),
      horns_(key / "horns", {Basis::Worley, 700, 1}),
      rubble_(key / "rubble", {Basis::Worley, 64, 2, 0.35F}),
      fissures_(key / "fissures", {Basis::Cracks, 140, 1}),
      sways_(key / "sways", {Basis::Perlin, 110, 3}),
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
  const Field& fromVolcano = batch.fromVolcano;
  const Field lobes =
      clamp(batch.patch * 0.008F + batch.grove * 0.07F + batch.flavour * 0.13F + 1.08F, 0.7F, 1.5F);
  batch.ash = ramp(790, 540, mix(fromVolcano, fromVolcano * lobes, ramp(250, 600, fromVolcano)));
  batch.massif = massif(batch, 0, 0);
  shapeCoasts(batch);
  if (batch.massif.anyPositive()) raiseMountains(batch);
  if (batch.ash.anyPositive()) scorch(batch);

  const Field excess = max(batch.height - kHighPeak, 0.F);
  const Field height =
      min(batch.height, kHighPeak) + kSea + excess / (excess / (kCeiling - kHighPeak) + 1.F);
  // Borders fray: heights blend smoothly, but what covers them changes in patches.
  const Field fray = batch.patch * 0.032F + batch.grove * 0.05F;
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
              .alcove = kSea + batch.alcove[i],
              .patch = batch.patch[i],
              .grove = batch.grove[i],
              .flavour = batch.flavour[i]};
    nameBiome(ground);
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
  const Field bluff = ramp(0.35F, 1.1F, bluffs_(batch.points));
  // Cliffs are bitten into coves and stacks, and beaches are smooth.
  batch.inland = climate.continent + shores_(batch.points, batch.stride) * kShoreSway +
                 (batch.patch * 0.006F + batch.grove * 0.02F) * bluff;
  if (offshore.anyPositive())
    batch.inland += offshore * square(max(islands_(climate.warped) - 0.2F, 0.F)) * 0.4F;
  const Field& inland = batch.inland;

  // A beach that runs on under water as a shelf, and then the deep.
  batch.height = clamp(inland * 42.F, -5, 2.5F) - ramp(-0.08F, -1.1F, inland) * 44.F +
                 ramp(-0.1F, -0.5F, inland) * batch.grove * 2.5F;
  if (!inland.anyPositive()) return;

  const auto shares = lowlandShares(climate.warmth, climate.moisture);
  const Field upland =
      ramp(0.1F, 2, climate.continent) * 34.F + bluff * ramp(0.9F, 0.1F, inland) * 17.F + 3.F;
  // The plain sinks towards a swamp from a long way off, or the swamp would lie in a pit.
  const Field boggy = ramp(0.3F, 0.9F, climate.moisture) * ramp(-0.25F, 0.35F, climate.warmth);
  const Lowlands::Shape land = lowlands_.shape(batch.points, shares, upland * (1.F - boggy * 0.9F),
                                               ramp(75, 15, batch.massif), batch.stride);
  const Field climb = mix(ramp(0.02F, 0.36F, inland), ramp(0.003F, 0.022F, inland), bluff);
  batch.height = mix(batch.height, land.height, climb);
  Field seaCaves = ramp(0.9F, 1, bluff) * ramp(0, 0.003F, inland) * ramp(0.05F, 0.015F, inland) *
                   ramp(17, 24, land.height);
  // Stacks and islets, which rise where the coast at large is under water, keep their feet.
  if (seaCaves.anyPositive())
    seaCaves = seaCaves *
               ramp(-0.005F, 0.012F, climate.continent + shores_(batch.points, 256) * kShoreSway);
  batch.undercut = (land.undercut * ramp(0.05F, 0.1F, inland) * ramp(0.9F, 1, climb) + seaCaves) *
                   ramp(20, 5, batch.massif) * ramp(0.1F, 0, batch.ash);
  batch.alcove = mix(1.F, land.height - land.climbed, sign(inland - 0.05F) * 0.5F + 0.5F) +
                 batch.massif + Ground::kAlcove;
  batch.sheer = (shares[indexOf(Biome::Badlands)] + bluff * ramp(0.05F, 0.03F, inland)) * climb;
}

/// The smooth bulk of the mountains, a little way from each point: ridges along the zero lines of
/// a noise, horns on Worley points, and flanks that steepen towards both.
Field Relief::massif(const Batch& batch, float east, float south) const {
  const Points2 warped = batch.climate.warped.pushed(east, south);
  const Field rugged = climate_.ruggedness(warped, batch.climate.continent);
  Field bulk;
  if (rugged.anyPositive()) {
    const Field ridge = square(max(1.F - sqrt(square(ridges_(warped)) + 0.02F) * 0.46F, 0.F));
    const Field nearness = max(1.F - horns_(warped) * 0.78F, 0.F);
    const Field horn = square(nearness) * nearness;
    bulk = rugged * (ridge * kRidge + horn * (ridge * 0.4F + 0.6F) * kHorn + kValleyFloor);
  }
  if (!(float{Volcanoes::kReach} - batch.fromVolcano).anyPositive()) return bulk;
  const Field distance = lengthOf(batch.volcano.east + east, batch.volcano.south + south);
  return bulk * ramp(150, Volcanoes::kReach - 100, distance) + cone(batch.volcano, distance);
}

void Relief::raiseMountains(Batch& batch) const {
  // The slope is taken over a wide triangle, so that it turns gently where a crest is sharp.
  constexpr float kSpan = 75;
  const Field north = massif(batch, 0, -kSpan);
  const Field west = massif(batch, -kSpan, kSpan / 2), east = massif(batch, kSpan, kSpan / 2);
  const Hillside hill{
      (east - west) / (2 * kSpan), ((east + west) * 0.5F - north) / (1.5F * kSpan),
      clamp((batch.massif - (north + east + west) / 3.F) / 50.F - 0.15F, -0.4F, 0.95F)};
  const Erosion::Cut cut = erosion_(batch.points, hill, batch.stride);
  const Field depth = ramp(0, 170, batch.massif) * (1.F - batch.ash * 0.55F);
  // The plain gives way as the mountain rises, which leaves more of the sky for the peaks.
  batch.height +=
      batch.massif + cut.height * depth - max(batch.height, 0.F) * ramp(60, 330, batch.massif);
  batch.crease = cut.crease * ramp(0, 30, batch.massif);

  // Here and there, hard beds of rock stand out of the slope as cliffs, with benches between.
  const Field craggy = ramp(0.2F, 1.3F, batch.flavour * 0.3F - batch.grove) *
                       ramp(60, 120, batch.massif) * ramp(300, 240, batch.massif) *
                       (1.F - batch.ash);
  const Field beds =
      (batch.height + batch.grove * 12.F + batch.flavour * 45.F + 400.F) / kBedHeight;
  const Field within =
      Field::of([&](int i) { return beds[i] - static_cast<float>(static_cast<int>(beds[i])); });
  batch.height += (ramp(0.28F, 0.72F, within) - within) * craggy * (kBedHeight * 0.62F);
  batch.ledges = ramp(0.2F, 0.7F, craggy) * ramp(0.45F, 0.2F, abs(within - 0.55F)) *
                 ramp(0.25F, 0.45F, lengthOf(hill.slopeX, hill.slopeZ));
}

/// Heaps the ashlands with rubble, splits them with lava, and hollows out the crater.
void Relief::scorch(Batch& batch) const {
  const Volcanoes::Sample& volcano = batch.volcano;
  const Field& distance = batch.fromVolcano;
  const Field burnt = batch.ash * ramp(0.02F, 0.3F, batch.inland);
  const Field plain = kAshPlain + batch.massif * 0.5F;
  const Field lifted =
      mix(max(batch.height * 0.6F, plain), max(batch.height, plain), ramp(0, 60, batch.massif));
  const Field heaps = square(max(0.75F - rubble_(batch.points, batch.stride), 0.F)) *
                      (ramp(-1, 1.5F, batch.grove) * 50.F + 6.F) * ramp(120, 20, batch.massif);
  batch.height = mix(batch.height, lifted + heaps, ramp(0, 0.6F, burnt));

  // Fissures open only where the plain has been lifted in full, so the lava is always held.
  const Field sway = sways_(batch.points, batch.stride);
  const Points2 bent = batch.points.pushed(sway * 13.F, batch.grove * 26.F + batch.patch * 1.5F);
  const Field open = ramp(0.6F, 0.9F, burnt) * ramp(40, 10, batch.massif);
  const Field crack =
      ramp(0.2F, 0.01F, fissures_(bent) + (batch.grove - sway) * 0.03F + (1.F - open) * 0.4F);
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
