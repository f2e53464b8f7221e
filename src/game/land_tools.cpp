#include "game/land_tools.h"

#include "worldgen/species.h"

namespace farfell {
namespace {

constexpr std::array kBrushTitles{"Raise the ground", "Lower the ground", "Smooth the ground",
                                  "Paint the ground"};

constexpr auto kTrees = std::to_array<std::pair<Species, const char*>>({
    {Species::Oak, "Oak"},
    {Species::OldOak, "Old oak"},
    {Species::Birch, "Birch"},
    {Species::Maple, "Maple"},
    {Species::Cherry, "Cherry"},
    {Species::Spruce, "Spruce"},
    {Species::Pine, "Pine"},
    {Species::Acacia, "Acacia"},
    {Species::Willow, "Willow"},
    {Species::Giant, "Giant tree"},
    {Species::DeadTree, "Dead tree"},
    {Species::Bush, "Bush"},
    {Species::Cactus, "Cactus"},
});

}  // namespace

Brush BrushTool::brushFor(Action button) const {
  if (button == Action::Place) return brush_;
  return brush_ == Brush::Raise ? Brush::Lower : brush_ == Brush::Lower ? Brush::Raise : brush_;
}

ChangeSet BrushTool::changes(const Site& site, Brush brush) const {
  return site.hit ? dab(site.world(), brush, site.hit->pos, radius_.value, site.material())
                  : ChangeSet{};
}

void BrushTool::click(const Site& site, Action button) {
  const Brush brush = brushFor(button);
  site.editor.place(kBrushTitles[static_cast<int>(brush)], changes(site, brush));
}

void BrushTool::obey(const Site& /*site*/, Order order) {
  radius_.follow(order, Order::Grow, Order::Shrink);
}

Preview BrushTool::preview(const Site& site) {
  if (!site.hit) return {};
  Preview preview = previewOf(changes(site, brush_));
  const glm::dvec3 middle = glm::dvec3{site.hit->pos} + glm::dvec3{0.5, 1, 0.5};
  const glm::dvec3 reach{radius_.value + 0.5, 0, radius_.value + 0.5};
  preview.outlines.push_back({middle - reach, middle + reach, true});
  return preview;
}

Hint BrushTool::hint(const Site& /*site*/) const {
  constexpr std::array kDeeds{"raise", "lower", "smooth", "paint with the held block"};
  Hint hint{kBrushTitles[static_cast<int>(brush_)],
            {{{Action::Place}, kDeeds[static_cast<int>(brush_)]}}};
  if (const Brush other = brushFor(Action::Break); other != brush_)
    hint.uses.push_back({{Action::Break}, kDeeds[static_cast<int>(other)]});
  hint.uses.push_back({{Order::Shrink, Order::Grow}, "radius " + std::to_string(radius_.value)});
  return hint;
}

const Model& TreeTool::tree() {
  if (!tree_) {
    tree_ = growTree(habitOf(kTrees[species_].first), Key{scramble(individual_)});
    ChangeSet aboveGround = tree_->placements();
    std::erase_if(aboveGround, [](const Placement& block) { return block.pos.y < 0; });
    preview_ = previewOf(aboveGround);
  }
  return *tree_;
}

void TreeTool::click(const Site& site, Action button) {
  if (button == Action::Place && site.hit)
    site.editor.place(kTrees[species_].second,
                      planting(site.world(), tree(), site.hit->pos + normalOf(Face::Up)));
  individual_ = hashOf(individual_, site.aim().pos.x, site.aim().pos.z);
  tree_.reset();
}

void TreeTool::obey(const Site& /*site*/, Order order) {
  const std::size_t step = order == Order::Shrink ? kTrees.size() - 1
                           : order == Order::Grow ? 1
                                                  : 0;
  species_ = (species_ + step) % kTrees.size();
  tree_.reset();
}

Preview TreeTool::preview(const Site& site) {
  if (!site.hit) return {};
  tree();
  return {{}, preview_.ghost, preview_.corner + site.hit->pos + normalOf(Face::Up)};
}

Hint TreeTool::hint(const Site& /*site*/) const {
  return {kTrees[species_].second,
          {{{Action::Place}, "plant"},
           {{Action::Break}, "grow another"},
           {{Order::Shrink, Order::Grow}, "species"}}};
}

}  // namespace farfell
