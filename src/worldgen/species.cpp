#include "worldgen/species.h"

namespace farfell {
namespace {

// The symbols are those of Habit. A is a growing apex, B a bough, T a stretch of trunk and R a
// root.
// clang-format off
constexpr auto kBushRules = std::to_array<Rule>({
    {'A', "L"}, {'A', "L&fL"}, {'A', "[&fL]/[&fL]L"},
});
constexpr auto kOakRules = std::to_array<Rule>({
    {'T', "FF"}, {'T', "FFF"},
    {'A', "[&B]/[&B]/[&B]/!F~FL"}, {'A', "[&B]/[&B]/F[&B]/[&!B]!FFL"},
    {'B', "!FF^FL", 2}, {'B', "!F~F[&!FL]^FL"},
});
constexpr auto kOldOakRules = std::to_array<Rule>({
    {'T', "FFF"}, {'T', "FFFF"}, {'T', "FFFFF"},
    {'A', "[&B]/[&B]/[&B]/F[&B]/[&B]!F~FL"}, {'A', "[&B]/[&B]/F[&B]/[&B]!FFL"},
    {'B', "!FF~F^L", 2}, {'B', "!FF^FL"},
});
constexpr auto kBirchRules = std::to_array<Rule>({
    {'T', "FF"}, {'T', "FFF"}, {'T', "FFFF"},
    {'A', "F[&fL]/!A", 3}, {'A', "FF[&fL]/!A"},
});
constexpr auto kCherryRules = std::to_array<Rule>({
    {'T', "FF"}, {'T', "FF~F"},
    {'A', "[&B]/[&B]/[&B]!FFFL"}, {'A', "[&B]/F[&B]/[&!B]~FFL"},
    {'B', "!FF^FL"}, {'B', "!FFF^FL"},
});
constexpr auto kSpruceRules = std::to_array<Rule>({
    {'T', "F"}, {'T', "FF"},
    {'A', "CF!A", 6}, {'A', "CF!!A"},
});
constexpr auto kPineRules = std::to_array<Rule>({
    {'T', "FF"}, {'T', "FFF"},
    {'A', "CF!A"},
});
constexpr auto kAcaciaRules = std::to_array<Rule>({
    {'T', "FF"}, {'T', "F~F"},
    {'A', "[&B]//[&FB]"}, {'A', "[&B]/[&B]/[&FB]"},
    {'B', "FF^FL"}, {'B', "F^FF[&FL]L"},
});
constexpr auto kWillowRules = std::to_array<Rule>({
    {'T', "FFF"}, {'T', "FF~F"},
    {'A', "[&B]/[&B]/[&B]FFL"}, {'A', "[&B]/[&B]/[&B]/[&B]F~FL"},
    {'B', "!FF^W"}, {'B', "!F^FFW"},
});
constexpr auto kDeadRules = std::to_array<Rule>({
    {'A', "F[&B]/~F!A", 3}, {'A', "F~!A"},
    {'B', "F^!F", 2}, {'B', "F~[&!F]^^F"},
});
constexpr auto kCactusRules = std::to_array<Rule>({
    {'A', "T", 2}, {'A', "FT", 2}, {'A', "FF[B]TF"}, {'A', "FF[B]F//[B]TF", 2}, {'A', "FFF[B]F/[B]FTF"},
    {'T', "F"}, {'T', "FF"}, {'T', "FFF"},
    {'B', "&FF|F"}, {'B', "&FF|FF"},
});
constexpr auto kGiantRules = std::to_array<Rule>({
    {'R', "[&!F&!!F!F]/"},
    {'A', "[&B]/[&B]/F[&B]/~F!A"},
    {'B', "!!FF~F[/&!FFL]F[//&!FL]^F!FL"}, {'B', "!!F~FF[&!F^FL]F[/&FL]^F~!FL"},
});
constexpr auto kBoulderRules = std::to_array<Rule>({
    {'A', "L"}, {'A', "!!L"}, {'A', "L&f!!L"},
});
constexpr auto kSpireRules = std::to_array<Rule>({
    {'A', "F!A", 3}, {'A', "FF!A"}, {'A', "!A"},
});

constexpr std::array<Habit, kSpeciesCount> makeHabits() {
  std::array<Habit, kSpeciesCount> habits;
  const auto of = [&](Species species) -> Habit& { return habits[static_cast<int>(species)]; };
  using enum Block;
  of(Species::Bush) = {{"FA", kBushRules, 1}, OakWood, OakWood, OakLeaves, 5, 6,
                       /*step*/ 0.8F, /*girth*/ 0, /*tuft*/ {2.2F, 1.6F}, /*spread*/ 85};
  of(Species::Oak) = {{"TA", kOakRules, 2}, OakLog, OakWood, OakLeaves, 9, 19, 1.7F, 0, {3.5F, 2.9F}, 60};
  of(Species::OldOak) = {{"TA", kOldOakRules, 2}, DarkOakLog, DarkOakWood, DarkOakLeaves, 11, 28, 2.2F, 1, {4.6F, 3.4F}, 58};
  of(Species::Birch) = {{"TAFL", kBirchRules, 4}, BirchLog, BirchWood, BirchLeaves, 6, 26, 2.1F, 0, {2.8F, 3.2F}, 65, 137, 0.86F};
  of(Species::Maple) = {{"FTA", kOakRules, 2}, OakLog, OakWood, MapleLeaves, 9, 24, 1.8F, 0, {3.7F, 3.6F}, 46};
  of(Species::Cherry) = {{"TA", kCherryRules, 2}, CherryLog, CherryWood, CherryLeaves, 10, 17, 1.7F, 0, {4, 2.5F}, 62};
  of(Species::Spruce) = {{"TAC", kSpruceRules, 5}, SpruceLog, SpruceWood, SpruceLeaves, 6, 30, 3, 0, {4.7F, 6}, 0, 0, 0.8F};
  of(Species::Pine) = {{"TAC", kPineRules, 5}, SpruceLog, SpruceWood, SpruceLeaves, 7, 38, 3.5F, 0, {5, 7}, 0, 0, 0.8F};
  of(Species::Acacia) = {{"TA", kAcaciaRules, 2}, AcaciaLog, AcaciaWood, AcaciaLeaves, 11, 17, 1.8F, 0, {4.2F, 1.5F}, 46};
  of(Species::Willow) = {{"TA", kWillowRules, 2}, OakLog, OakWood, WillowLeaves, 10, 20, 2, 0, {4, 2.8F}, 62};
  of(Species::DeadTree) = {{"A", kDeadRules, 3}, DeadLog, DeadWood, Air, 9, 24, 2.9F, 0, {}, 70};
  of(Species::Cactus) = {{"A", kCactusRules, 2}, Cactus, Cactus, Air, 3, 12, 1, 0, {}, 90, 90, 1, /*whim*/ 0};
  of(Species::Giant) = {{"[RRRRRRR]FF~FAFL", kGiantRules, 4}, OakWood, OakWood, OakLeaves, 38, 84, 6.5F, 4.2F, {10.5F, 6.5F}, 68, 137, 0.82F};
  of(Species::Boulder) = {{"A", kBoulderRules, 1}, Air, Air, Andesite, 6, 5, 2.5F, 0, {2.4F, 2}, 90};
  of(Species::MossyBoulder) = of(Species::Boulder);
  of(Species::MossyBoulder).leaves = MossyCobblestone;
  of(Species::IceSpire) = {{"~FAF", kSpireRules, 5}, PackedIce, PackedIce, Air, 7, 32, 3.2F, 2.6F, {}, 0, 0, 0.88F};
  return habits;
}
// clang-format on

constexpr std::array kHabits = makeHabits();

}  // namespace

const Habit& habitOf(Species species) { return kHabits[static_cast<int>(species)]; }

const Model& Nursery::tree(Species species, int variant) const {
  Bed& bed = beds_[static_cast<int>(species)][variant];
  std::call_once(bed.grown,
                 [&] { bed.tree = growTree(habitOf(species), key_.at(species, variant)); });
  return bed.tree;
}

}  // namespace farfell
