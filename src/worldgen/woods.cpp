#include "worldgen/woods.h"

#include "worldgen/stands.h"

namespace farfell {
namespace {

/// Each cell of this width offers one site for a tree.
constexpr int kCell = 6;
constexpr int kCells = 16;
constexpr Tiling kPlots{kCell * kCells};
constexpr int kWidestCrown = 11;
/// Columns for each site that survives the spacing.
constexpr float kColumnsASite = 56;

}  // namespace

/// Poisson-disc spacing with no order of visits: a cell's site stands unless it is too near to
/// that of a neighbour with a higher rank.
std::vector<ColumnPos> Woods::sitesIn(ColumnPos corner) const {
  struct Offer {
    ColumnPos site;
    std::uint64_t rank;
  };
  const Grid cells = widened({corner, kCell, kCells, kCells}, 1);
  std::vector<Offer> offers;
  offers.reserve(cells.size());
  for (const auto [x, z] : columnsOf(cells)) {
    Random random{key_.at(x, z)};
    offers.push_back({{x + random.below(kCell), z + random.below(kCell)}, random.key().bits});
  }
  std::vector<ColumnPos> sites;
  for (int k = 1; k <= kCells; ++k)
    for (int i = 1; i <= kCells; ++i) {
      const Offer& offer = offers[cells.index(i, k)];
      bool outranked = false;
      for (int around = 0; around < 9; ++around) {
        const Offer& other = offers[cells.index(i - 1 + around % 3, k - 1 + around / 3)];
        const int x = other.site.x - offer.site.x, z = other.site.z - offer.site.z;
        outranked |= (other.rank > offer.rank) & (x * x + z * z < kSpacing * kSpacing);
      }
      if (!outranked) sites.push_back(offer.site);
    }
  return sites;
}

std::vector<Woods::Tree> Woods::plan(ColumnPos corner) const {
  const Grid plot{corner, 1, kPlots.width, kPlots.width};
  std::vector<Clearing> clearings = tunnels_.mouthsNear(plot);
  for (const auto& landmark : landmarks_.near(plot)) clearings.push_back(landmark.clearing);

  std::vector<Tree> trees;
  const Key key = key_ / "trees";
  const auto plant = [&](ColumnPos site, const Ground& ground, bool surveyed) {
    const Stand stand = standOn(ground);
    Random random{key.at(site.x, site.z)};
    if (!random.chance(stand.density)) return true;
    if (ground.sheer && !surveyed) return false;
    const Species species = stand.species(random.unit());
    const Model& model = nursery_.tree(species, random.below(Nursery::kVariants));
    trees.push_back({{&model, {site.x, ground.top(), site.z}, Stance::any(random)}, species});
    return true;
  };

  // Slopes cost four more samples, so they are measured only where a tree might meet a cliff.
  std::vector<ColumnPos> sites = sitesIn(corner);
  for (const Clearing& clearing : clearings)
    std::erase_if(sites, [&](ColumnPos site) { return clearing.contains(site); });
  std::vector<ColumnPos> doubtful;
  for (int i = 0; const Ground& ground : surface_.glance(sites)) {
    if (!plant(sites[i], ground, false)) doubtful.push_back(sites[i]);
    ++i;
  }
  for (int i = 0; const Ground& ground : surface_.at(doubtful)) plant(doubtful[i++], ground, true);
  return trees;
}

std::vector<Woods::Tree> Woods::near(const Grid& grid) const {
  std::vector<Tree> trees;
  kPlots.forEachNear(grid, kWidestCrown, [&](ColumnPos corner) {
    const auto plot = plans_.get(corner, [&] { return plan(corner); });
    for (const Tree& tree : *plot)
      if (reaches(columnOf(tree.foot), tree.model->reach(), grid)) trees.push_back(tree);
  });
  return trees;
}

void Woods::cover(const Grid& grid, std::span<const Ground> grounds,
                  std::span<SurfaceColumn> columns) const {
  if (grid.stride <= kFinestStride) return coverWithTrees(grid, columns);
  for (int k = 0; k < grid.depth; ++k)
    for (int i = 0; i < grid.width; ++i)
      coverWithCanopy(grid.at(i, k), grid.stride, grounds[grid.index(i, k)],
                      columns[grid.index(i, k)]);
}

void Woods::coverWithTrees(const Grid& grid, std::span<SurfaceColumn> columns) const {
  for (const Tree& tree : near(grid)) {
    const Habit& habit = habitOf(tree.species);
    // Bare boughs that a sample happens to hit would hang in the air as lumps.
    if (habit.leaves == Block::Air && habit.girth == 0 && grid.stride > 1) continue;
    tree.cover(grid, columns);

    const int i = floorDiv(tree.foot.x - grid.origin.x + grid.stride / 2, grid.stride);
    const int k = floorDiv(tree.foot.z - grid.origin.z + grid.stride / 2, grid.stride);
    if (i < 0 || i >= grid.width || k < 0 || k >= grid.depth || habit.log == Block::Air) continue;
    columns[grid.index(i, k)].stem = habit.log;
  }
}

void Woods::coverWithCanopy(ColumnPos place, int stride, const Ground& ground,
                            SurfaceColumn& column) const {
  const Stand stand = standOn(ground);
  if (stand.density < 0.01F) return;
  Random random{key_.at(place.x, place.z)};
  // A wide cell is many trees: it shows what most of them are, or none if they are sparse.
  const float chanciness = 8 / static_cast<float>(std::max(stride, 8));
  const auto draw = [&] { return 0.5F + random.within(0.5F) * std::sqrt(chanciness); };
  const Species species = stand.species(draw());
  const Habit& habit = habitOf(species);
  if (formOf(habit.leaves) != Form::Leaves) return;

  const Model::Crown crown = nursery_.tree(species, random.below(4)).crown();
  const float crowns = stand.density * crown.area / kColumnsASite;
  // From low down, crowns hide more ground than they stand over.
  if (draw() >= crowns * 1.25F) return;
  column.cover = habit.leaves;
  column.coverBottom = static_cast<std::int16_t>(ground.height + crown.bottom);
  column.coverTop = static_cast<std::int16_t>(ground.height + crown.top + 1 + random.within(1.5F));
  column.stem = habit.log;
}

}  // namespace farfell
