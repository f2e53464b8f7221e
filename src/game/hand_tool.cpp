#include "game/hand_tool.h"

#include <glm/geometric.hpp>

#include "edit/placing.h"

namespace farfell {
namespace {

bool canBeAimedAt(Block block) { return formOf(block) != Form::None && !isFluid(block); }

/// Takes away the rope that is aimed at, and says whether there was one.
bool cutRope(const Site& site) {
  const double reach =
      site.hit ? glm::distance(site.sight.origin, site.hit->point) : HandTool::kReach;
  const auto aim = site.ropes.aimedAt(site.sight, reach);
  if (!aim) return false;
  std::vector<RopePlan> plans = site.editor.ropes();
  const Block texture = plans[aim->index].style.texture;
  plans.erase(plans.begin() + static_cast<std::ptrdiff_t>(aim->index));
  if (site.editor.setRopes("Cut a rope", std::move(plans))) site.deed = {Action::Break, texture};
  return true;
}

void breakBlock(const Site& site, const Hit& hit) {
  if (hit.pos.y == 0) return;  // The floor of the world.
  if (site.editor.place("Break " + spokenName(hit.block), {{hit.pos, Block::Air}}))
    site.deed = {Action::Break, hit.block, hit.pos};
}

/// Nothing is placed in the player, unless they are flying through the ground already.
void place(const Site& site, const std::string& title, const ChangeSet& changes) {
  const Body& body = site.player.body();
  for (const auto& [pos, block] : changes)
    if (wouldOverlap(site.world(), body, pos, block) && !overlapsSolid(site.world(), body)) return;
  if (site.editor.place(title, changes)) site.deed = {Action::Place, changes.front().block};
}

}  // namespace

std::optional<Hit> HandTool::aim(const BlockSource& world, const Ray& sight) const {
  return march(world, sight, kReach, canBeAimedAt);
}

void HandTool::click(const Site& site, Action button) {
  swung_ = false;
  if ((button == Action::Break && cutRope(site)) || !site.hit) return;
  const Hit& hit = *site.hit;
  if (button == Action::Break) return breakBlock(site, hit);
  const ChangeSet swing = site.sneaking ? ChangeSet{} : swinging(site.world(), hit);
  swung_ = !swing.empty();
  if (swung_)
    return place(site, (poseOf(hit.block).open ? "Shut " : "Open ") + spokenName(hit.block), swing);
  place(site, "Place " + spokenName(site.held),
        placing(site.world(), site.held, hit, site.look().heading()));
}

Preview HandTool::preview(const Site& site) {
  if (!site.hit) return {};
  const Block block = site.hit->block;
  const auto [low, high] = outlineOf(block, joinsOf(block, around(site.world(), site.hit->pos)));
  const glm::dvec3 corner = site.hit->pos;
  return {{{corner + glm::dvec3{low} / double{kSixteenths},
            corner + glm::dvec3{high} / double{kSixteenths}}}};
}

Hint HandTool::hint(const Site& site) const {
  using enum Action;
  const std::optional<RopePosture> posture = site.player.ropePosture();
  if (!posture) return {};
  const Hint::Use letGo{{Jump}, "let go"};
  switch (*posture) {
    case RopePosture::Standing:
      return {"On a rope", {{{Forward, Back}, "walk"}, {{Jump}, "jump off"}}};
    case RopePosture::Hanging:
      return {"Hanging", {{{Forward, Back}, "hand over hand"}, {{Sneak}, "brake"}, letGo}};
    case RopePosture::Climbing: break;
  }
  return {"Climbing", {{{Forward}, "swing, or look up and climb"}, {{Sneak}, "slide down"}, letGo}};
}

}  // namespace farfell
