#include "worldgen/graft.h"

#include "worldgen/columns.h"
#include "worldgen/relief.h"

namespace farfell {
namespace {

// From the box outward, a margin is an apron that carries the patch's sea on, a ramp to the height
// of the land, and a band in which waters at any other level silt up. All are in blocks.
constexpr float kApron = 48, kBays = 24;
constexpr float kNarrowestRamp = 36, kWidestRamp = 288;
constexpr float kRampPerRise = 2.2F;
constexpr float kNarrowestBand = 16, kWidestBand = 64;
constexpr float kSway = 56;  ///< How far the lines between them stray from the shape of the box.
static_assert(kApron + kBays + kWidestRamp + kWidestBand + kSway <= LandPatch::kWidestMargin);

constexpr float kMildness = 110;  ///< About how far past the apron the patch's climate is felt.
constexpr float kTreeless = 13;   ///< More than the widest crown.
constexpr int kHighestTree = kWorldHeight - 48;

constexpr float kYield = 40;  ///< This near to a box that it spares, a margin is half as wide.

struct Offsets {
  Field east, south, distance;
};

Offsets offsetsFrom(const BlockBox& box, const Points2& points) {
  const auto beyond = [](const auto& places, int least, int most) {
    return Field::of(
        [&](int i) { return static_cast<float>(places[i] - std::clamp(places[i], least, most)); });
  };
  const Field east = beyond(points.x, box.min.x, box.max.x);
  const Field south = beyond(points.z, box.min.z, box.max.z);
  return {east, south, sqrt(square(east) + square(south))};
}

/// A fair sample of the columns of a box.
std::vector<ColumnPos> probesOf(const BlockBox& box) {
  constexpr int kProbes = 48;
  std::vector<ColumnPos> probes = columnsOf({{}, 1, kProbes, kProbes});
  for (auto& [x, z] : probes) {
    x = box.min.x + x * box.size().x / kProbes;
    z = box.min.z + z * box.size().z / kProbes;
  }
  return probes;
}

/// Pictures are often far steeper than real land, and would be all rock. This discounts their
/// slopes until most of the ground holds soil.
float steepnessOf(const LandPatch& patch) {
  std::vector<float> slopes;
  for (const ColumnPos column : probesOf(patch.box())) slopes.push_back(patch.slope(column));
  const auto steep = slopes.begin() + std::ssize(slopes) * 4 / 5;
  std::ranges::nth_element(slopes, steep);
  return 1 / std::clamp(*steep, 1.F, 2.2F);
}

/// Whether it is a plateau that valleys cut into, rather than a plain that hills stand on.
bool isTableland(const LandPatch& patch) {
  const BlockBox box = patch.box();
  int high = 0, low = 0;
  for (const ColumnPos column : probesOf(box))
    if (patch.slope(column) < 0.5F) ++(2 * patch.topY(column) > box.min.y + box.max.y ? high : low);
  return high > 2 * low;
}

}  // namespace

/// A column outside the box, and the noises there.
struct Graft::Verge {
  ColumnPos column;
  float away;  ///< Blocks from the box.
  float sway, bay;
  float gully, crease;  ///< Of erosion, were this a mountainside that falls away from the box.
};

Graft::Graft(Key key, LandPatch patch, std::span<const LandPatch> earlier)
    : patch_(std::move(patch)),
      rim_(patch_),
      steepness_(steepnessOf(patch_)),
      tableland_(isTableland(patch_)),
      erosion_(key / "erosion"),
      sways_(key / "sways", {Basis::Simplex, 230, 5, 0.45F}),
      bays_(key / "bays", {Basis::Simplex, 170, 3, 0.45F}) {
  for (const LandPatch& other : earlier) {
    BlockBox box = other.box();
    box.min.y = 0;
    box.max.y = kWorldHeight - 1;
    if (box.within(patch_.box()).empty() && !box.within(patch_.reach()).empty())
      spared_.push_back(box);
  }
}

void Graft::lay(const Points2& points, int stride, std::span<Ground> grounds) const {
  const auto [east, south, fromBox] = offsetsFrom(patch_.box(), points);
  if (!(float{LandPatch::kWidestMargin} - fromBox).anyPositive()) return;
  // Towards a box that is spared, the margin is squeezed into what room there is.
  Field away = fromBox;
  for (const BlockBox& box : spared_)
    away = away * (1.F + kYield / max(offsetsFrom(box, points).distance, 0.01F));

  Field sway, bay;
  Erosion::Cut cut;
  if (away.anyPositive()) {
    sway = clamp(sways_(points, stride) * 0.5F, -1, 1);
    bay = clamp(bays_(points, stride) * 0.6F, -1, 1);
    const Field fall = -0.6F / max(fromBox, 1.F);
    cut = erosion_(points, {east * fall, south * fall, 0.F}, stride);
  }
  for (int i = 0; Ground & ground : grounds) {
    const ColumnPos column{points.x[i], points.z[i]};
    if (away[i] == 0)
      replace(column, ground);
    else if (away[i] < LandPatch::kWidestMargin)
      blend({column, away[i], sway[i], bay[i], cut.height[i], cut.crease[i]}, ground);
    ++i;
  }
}

void Graft::replace(ColumnPos column, Ground& ground) const {
  constexpr int kAround = 5;
  const auto [x, z] = column;
  const float height = patch_.height(column);
  const float around = (patch_.height({x - kAround, z}) + patch_.height({x + kAround, z}) +
                        patch_.height({x, z - kAround}) + patch_.height({x, z + kAround})) /
                       4;
  ground = {.height = height,
            .fluidTop = static_cast<std::int16_t>(patch_.seaLevel()),
            .glade = true,
            .origin = Ground::Origin::Patch,
            .coat = patch_.coat(column),
            .crease = std::clamp((height - around) * steepness_ / 4, -1.F, 1.F),
            .patch = ground.patch,
            .grove = ground.grove,
            .flavour = ground.flavour};
  temper(1, ground);
  nameBiome(ground);
}

void Graft::blend(const Verge& verge, Ground& ground) const {
  const auto sea = static_cast<float>(patch_.seaLevel());
  const float apron = rim_.isWet() ? kApron + verge.bay * kBays : 0;
  const float out = verge.away + verge.sway * std::min(verge.away / 2, kSway) - apron;

  float edge = rim_.heightNear(verge.column, verge.bay * std::min(verge.away / 2, 40.F),
                               (verge.away - 1) * 0.8F);
  // A sea above the world's is a lake, and needs a shore. Any other deepens away from its land.
  const bool perched = rim_.isWet() && sea > kSeaLevel;
  if (perched)
    edge = glm::mix(edge, std::max(edge, sea + 2), ramp(-apron * 0.8F, 0, out));
  else if (rim_.isWet())
    edge -= 6 * ramp(0, 60, verge.away * (1.1F + verge.bay * 0.6F + ground.patch * 0.2F)) *
            ramp(sea + 1, sea - 2, edge);

  // Two waters at different levels must never meet, so the ramp ends on ground above them both.
  const int table = std::min(patch_.seaLevel(), kSeaLevel);
  const bool foreign = ground.fluid != Block::Water || ground.fluidTop != table;
  const float dam = static_cast<float>(std::max<int>(ground.fluidTop, table)) + 0.5F;
  const float land = foreign ? std::max(ground.height, dam) : ground.height;
  const float rise = edge - land;
  const float width = std::min(kNarrowestRamp + std::abs(rise) * kRampPerRise, kWidestRamp);
  const float band = std::min(kNarrowestBand + (land - ground.height) * 1.5F, kWidestBand);
  const float silt = ramp(width + band, width + 4, out);
  const float share = ramp(width, 0, out);
  const float mildness = ramp(kMildness, 0, out * (1 + verge.bay * 0.55F));
  if (silt == 0 && mildness == 0) return;

  if (silt > 0) {
    const float flank = 4 * share * (1 - share) * std::min(std::abs(rise) / 150, 1.F);
    ground.height = std::clamp<float>(
        glm::mix(ground.height, land, silt) + rise * share + verge.gully * flank, 1, kWorldHeight);
    ground.crease = glm::mix(ground.crease * (1 - share), verge.crease, flank);
    ground.origin = Ground::Origin::Margin;
    ground.sheer = true;
    ground.glade |= verge.away < kTreeless || ground.height > kHighestTree;
    ground.ledges *= 1 - silt;
    ground.undercut *= 1 - silt;
    if (foreign || share > 0) ground.bank += 60 * (foreign ? silt : share);
  }
  if (silt == 1) {
    ground.fluid = Block::Water;
    ground.fluidTop = static_cast<std::int16_t>(perched && out < 0 ? patch_.seaLevel() : table);
    ground.waterfall = false;
  }
  // The picture's colours fray out over its edge.
  if (verge.away < 3 + ground.patch * 2 + verge.bay * 3) ground.coat = patch_.coat(verge.column);
  const bool stillRiver = ground.isWet() && ground.bank < 0;
  temper(mildness, ground);
  // New shores have beaches, and new hills are hills, however far the climate is from the patch's.
  const float aboveSea = ground.height - static_cast<float>(ground.fluidTop);
  ground.inland = glm::mix(ground.inland, std::min(aboveSea / 50, 1.F), ramp(0, 0.2F, share));
  ground.massif = glm::mix(ground.massif, std::max(aboveSea - 24, 0.F), share);
  if (!stillRiver) nameBiome(ground);
}

void Graft::temper(float share, Ground& ground) const {
  // Nature's belts of scree and snow are laid out for mountains several times as tall.
  constexpr float kBelts = 3;
  const auto toward = [&](float& value, float wanted) { value = glm::mix(value, wanted, share); };
  const float aboveSea = ground.height - static_cast<float>(ground.fluidTop);
  const float aboveSnow = (ground.height - patch_.snowLine()) * kBelts;
  toward(ground.warmth, 0);
  // Woods give way last of all, so that they come near and hide the straight edge.
  const float meadow = std::min(ground.grove * 0.1F - ground.crease * 0.3F - 0.15F, 0.1F);
  ground.moisture = glm::mix(ground.moisture, meadow, ramp(0.7F, 1, share));
  toward(ground.ash, 0);
  // Snow clings to peaks that would shed it.
  toward(ground.steepness, steepness_ * (1 - 0.55F * ramp(-10, 30, aboveSnow)));
  if (share > 0.8F + ground.patch * 0.05F) ground.bedded = tableland_;
  if (ground.origin == Ground::Origin::Natural) return;
  toward(ground.chill, Ground::kSnowLine - ground.height + aboveSnow);
  if (ground.origin != Ground::Origin::Patch) return;
  ground.inland = std::min(aboveSea / 50, 1.F);
  ground.massif = std::max(aboveSea - 24, 0.F);
}

}  // namespace farfell
