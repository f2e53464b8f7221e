#include "worldgen/river_plan.h"

#include <deque>

#include "worldgen/lsystem.h"
#include "worldgen/river_chart.h"
#include "worldgen/river_network.h"

namespace farfell {
namespace {

// F flows one step. + and - turn by a random angle. Brackets hold a branch.
constexpr auto kRiverRules = std::to_array<Rule>({
    {'R', "FFFFFFR", 2},  // The main stream,
    {'R', "FFFF[+T]FFFR"},
    {'R', "FFFF[-T]FFFR"},
    {'T', "FFFFFT", 5},  // its tributaries,
    {'T', "FFFFF[+B]FFT"},
    {'T', "FFFFF[-B]FFT"},
    {'T', "FFFF", 0.4F},
    {'B', "FFFFB", 4},  // and the brooks that feed them.
    {'B', "FFF"},
});
constexpr auto kDeltaRules = std::to_array<Rule>({
    {'D', "FFFF[+DE][-DE]", 2},
    {'D', "FFF[+DE]FD"},
    {'D', "FFF[-DE]FD"},
    {'E', "FFFFFFFFFFFF"},  // Every channel runs on until it finds the sea.
});
constexpr Grammar kRiver{"FFFFFR", kRiverRules, 22};
constexpr Grammar kDelta{"FF[++DE]F[--DE]DE", kDeltaRules, 3};
constexpr Grammar kEstuary{"FFFFFFFFFFFF", {}, 0};

constexpr float kStep = 24;
/// Keeps a valley, with its water and the warp of both, inside the region.
constexpr float kBorder = RiverNode::kWidestValley + 40;
constexpr float kOpenSea = -3.5F;      ///< Sea bed this low is not mistaken for a shore.
constexpr float kHighestSpring = 120;  ///< Above the sea.
constexpr float kDeepestGorge = 20;
constexpr float kSteepestReach = 1.6F;  ///< Blocks of rise a step, short of a waterfall.
constexpr float kLeastFall = 9, kGreatestFall = 26, kWidestFall = 10.5F;
constexpr int kShortestRiver = 30, kShortestBranch = 8;  ///< In steps.
constexpr int kForkSteps = 4;  ///< A branch is this long before it is clear of its parent.

/// A river widens as the root of the length of all the streams that feed it.
float radiusFor(int stepsUpstream) {
  return std::min(1.3F + 0.6F * std::sqrt(static_cast<float>(stepsUpstream)), 15.F);
}

void measureStreams(std::span<RiverNode> nodes) {
  std::vector<int> upstream(nodes.size());
  for (int i = static_cast<int>(nodes.size()) - 1; i >= 0; --i) {
    RiverNode& node = nodes[i];
    if (node.outlet) continue;
    if (node.kind == Biome::River) node.radius = radiusFor(upstream[i]);
    if (node.parent != i) upstream[node.parent] += upstream[i] + 1;
  }
}

/// Water stands as high as it can without running uphill or rising above the ground anywhere
/// upstream. Where the land climbs faster than a stream may, it makes up the height in a fall.
void setLevels(std::span<RiverNode> nodes, const RiverChart& chart, Random& random) {
  std::vector<float> highest(nodes.size(), kHighestSpring);
  std::vector<int> branches(nodes.size());
  std::vector<int> toFork(nodes.size(), kForkSteps * 2);
  for (int i = static_cast<int>(nodes.size()) - 1; i >= 0; --i) {
    const RiverNode& node = nodes[i];
    highest[i] = std::max(std::min(highest[i], chart.at(node.place).height - 2.5F), 0.F);
    if (branches[i] > 1) toFork[i] = 0;
    if (node.parent == i) continue;
    ++branches[node.parent];
    highest[node.parent] = std::min(highest[node.parent], highest[i]);
    toFork[node.parent] = std::min(toFork[node.parent], toFork[i] + 1);
  }
  std::vector<int> calm(nodes.size());  // Steps that must yet be level.
  for (int i = 0; i < static_cast<int>(nodes.size()); ++i) {
    RiverNode& node = nodes[i];
    const bool isLake = node.kind == Biome::Lake;
    if (node.parent == i) {
      node.level = kSeaLevel + (isLake ? std::floor(highest[i]) : 0);
    } else {
      const float below = nodes[node.parent].level;
      const float room = kSeaLevel + highest[i] - below;
      calm[i] = calm[node.parent] - 1;
      // A wide river overlaps itself on a bend, so it must fall more gently.
      const float steepest = std::min(kSteepestReach, 12 / (node.radius + 1));
      const bool level = isLake || node.outlet || calm[i] >= 0 || toFork[i] < 3;
      node.fall = !level && room > kLeastFall && branches[i] > 0 && node.radius < kWidestFall &&
                  random.chance(0.4F);
      node.level = below + (level ? 0 : std::min(room, node.fall ? kGreatestFall : steepest));
    }
    if (node.fall) calm[i] = 2;
    if (node.parent == i || branches[i] > 1) calm[i] = std::max(calm[i], kForkSteps);
    if (isLake) calm[i] = kForkSteps + static_cast<int>(node.radius / kStep);
    const float cut = (node.fall ? node.level - nodes[node.parent].level : 0) +
                      std::abs(kSeaLevel + chart.at(node.place).height - node.level);
    node.valley = std::min((node.kind == Biome::Delta ? 48.F : 22.F) + 2.5F * node.radius + 2 * cut,
                           RiverNode::kWidestValley);
  }
}

class Planner {
 public:
  Planner(Key key, const Relief& relief, ColumnPos region) : random_(key), chart_(relief, region) {}

  std::vector<RiverNode> plan() && {
    for (int attempt = 0; attempt < 500; ++attempt) tryCoast(somewhere());
    for (int attempt = 0; attempt < 14; ++attempt) tryLake(hollow());
    std::vector<RiverNode> nodes = std::move(nodes_).release();
    measureStreams(nodes);
    setLevels(nodes, chart_, random_);
    return nodes;
  }

 private:
  /// A branch that waits to be drawn, so that a stream takes its course before its tributaries.
  struct Turtle {
    std::string_view word;
    int node = 0;
    glm::vec2 course{0};   ///< Where it is bound.
    glm::vec2 heading{0};  ///< Its last step.
    float radius = 0;      ///< Of an outlet.
  };

  glm::vec2 somewhere() {
    const auto far = static_cast<float>(kRegions.width) - kBorder;
    return {random_.between(kBorder, far), random_.between(kBorder, far)};
  }

  glm::vec2 hollow() {
    const glm::vec2 start = somewhere();
    glm::vec2 lowest = start;
    for (int i = 0; i < 12; ++i) {
      const glm::vec2 place = start + random_.heading() * 220.F;
      if (chart_.at(place).height < chart_.at(lowest).height) lowest = place;
    }
    return lowest;
  }

  int count() const { return nodes_.size(); }

  void tryCoast(glm::vec2 place) {
    const RiverChart::Reading here = chart_.at(place);
    if (here.inland < 0.03F || here.inland > 0.16F || here.height > 12) return;
    if (!chart_.allows(place, kBorder) || nodes_.crowded(place, 380, count())) return;
    const glm::vec2 landward = chart_.landward(place);
    const int root = nodes_.add({.place = place, .parent = count()});
    const int length = growRiver(root, landward);
    const bool fans = length > 70 && random_.chance(0.75F);
    if (length < kShortestRiver || !((fans && growOutlet(root, -landward, Biome::Delta)) ||
                                     growOutlet(root, -landward, Biome::River)))
      nodes_.truncate(root);
  }

  void tryLake(glm::vec2 place) {
    const float size = random_.between(42, 96);
    const auto fits = [&](glm::vec2 centre) {
      const RiverChart::Reading here = chart_.at(centre);
      if (here.inland < 0.3F || here.height < 3 || here.height > 70) return false;
      // The whole valley keeps out of the ashlands, or it might drain their lava.
      for (int degrees = 0; degrees < 360; degrees += 45) {
        const glm::vec2 rim = directionOf(static_cast<float>(degrees)) * (1.5F * size + 60);
        if (!chart_.allows(centre + rim, kBorder - 40)) return false;
      }
      return true;
    };
    if (!fits(place) || nodes_.crowded(place, 480, count())) return;
    const int root =
        nodes_.add({.place = place, .parent = count(), .kind = Biome::Lake, .radius = size});
    glm::vec2 course = random_.heading();
    const glm::vec2 first = course;
    for (int lobes = 5 + random_.below(9); lobes > 0; --lobes) {
      course = turned(course, random_.within(35));
      place += course * kStep;
      if (!fits(place)) break;
      const float radius =
          std::min(size, nodes_[count() - 1].radius * random_.between(0.75F, 1.2F));
      nodes_.add({.place = place, .parent = count() - 1, .kind = Biome::Lake, .radius = radius});
    }
    const int farEnd = count() - 1;
    if (farEnd - root < 3) return nodes_.truncate(root);
    int feeding = growRiver(root, -first);
    feeding += growRiver(farEnd, course);
    if (feeding == 0) nodes_.truncate(root);
  }

  /// Walks the turtles of a word. `step` draws one F and says whether the branch can go on, and
  /// `finish` is told where each branch starts among the nodes and says whether it stands.
  void walk(const Turtle& first, float leastTurn, float mostTurn, auto&& step, auto&& finish) {
    for (std::deque<Turtle> waiting{first}; !waiting.empty(); waiting.pop_front()) {
      Turtle turtle = waiting.front();
      const int start = count();
      const std::size_t queued = waiting.size();
      for (std::string_view& word = turtle.word; !word.empty(); word.remove_prefix(1)) {
        if (word[0] == 'F' && !step(turtle, count() - start)) break;
        if (word[0] == '+' || word[0] == '-') {
          const float angle = random_.between(leastTurn, mostTurn);
          turtle.heading = turtle.course = turned(turtle.heading, word[0] == '+' ? angle : -angle);
        } else if (word[0] == '[') {
          turtle.radius = std::max(2.8F, turtle.radius * 0.82F);
          waiting.push_back(turtle);
          waiting.back().word = bracketed(word);
          word.remove_prefix(waiting.back().word.size() + 1);
        }
      }
      if (finish(start)) continue;
      nodes_.truncate(start);
      waiting.resize(queued);
    }
  }

  /// Grows a river uphill from a node, and returns the steps in its main stream.
  int growRiver(int root, glm::vec2 course) {
    const std::string word = kRiver.expand(random_);
    int mainStream = -1;
    float phase = 0;
    float swing = 0;
    float highest = 0;
    const auto step = [&](Turtle& turtle, int age) {
      const glm::vec2 from = nodes_[turtle.node].place;
      if (age == 0) {
        phase = random_.chance(0.5F) ? 0 : 180;
        swing = 15;
        highest = 0;
      }
      const int sheltered = kForkSteps + static_cast<int>(nodes_[root].radius / kStep);
      const bool clear = age >= (mainStream < 0 ? sheltered : kForkSteps);
      if (clear) turtle.course = steered(from, turtle.course);
      // Real rivers swing from side to side of their course, most widely on flat ground.
      phase += random_.between(16, 62);
      swing =
          std::clamp(swing + random_.between(-10, 14), 22.F, 74 - std::min(highest, 60.F) * 0.6F);
      const glm::vec2 heading = turned(turtle.course, directionOf(phase).y * swing);
      for (const float swerve : {0.F, 30.F, -30.F, 60.F, -60.F}) {
        const glm::vec2 way = turned(heading, swerve);
        const glm::vec2 place = from + way * kStep;
        const RiverChart::Reading here = chart_.at(place);
        if (!chart_.allows(place, kBorder) || here.inland < 0.03F || here.height > kHighestSpring ||
            here.height < highest - kDeepestGorge ||
            (age > 0 && glm::dot(way, turtle.heading) < 0.4F))
          continue;
        // A young branch must draw steadily away from its parent, and a grown one keep its
        // distance.
        const int young = std::min(age, kForkSteps), others = count() - young;
        if (nodes_.crowded(place, 14.F * static_cast<float>(young), others,
                           RiverNetwork::From::Middle) ||
            (clear && nodes_.crowded(place + way * 30.F, 56, others)))
          continue;
        highest = std::max(highest, here.height);
        turtle.course = turned(turtle.course, swerve);
        turtle.heading = way;
        turtle.node = nodes_.add({.place = place, .parent = turtle.node});
        return true;
      }
      return false;
    };
    walk({word, root, course, course}, 50, 75, step, [&](int start) {
      if (mainStream < 0) mainStream = count() - start;
      return count() - start >= kShortestBranch;
    });
    return mainStream < kShortestBranch ? 0 : mainStream;
  }

  /// Bends a course towards low ground, away from the sea, and away from what would end it.
  glm::vec2 steered(glm::vec2 from, glm::vec2 course) {
    const auto cost = [&](float side) {
      const glm::vec2 ahead = from + turned(course, side) * 130.F;
      const glm::vec2 beyond = from + turned(course, side) * 300.F;
      const RiverChart::Reading there = chart_.at(ahead);
      return there.height * 0.8F - std::min(there.inland, 0.7F) * 90 +
             (chart_.allows(beyond, kBorder) ? 0.F : 12.F);
    };
    return turned(course, std::clamp(cost(-35) - cost(35), -11.F, 11.F) + random_.within(5));
  }

  /// Leads a river from its root out to open water, as a fan of channels or as one estuary.
  bool growOutlet(int root, glm::vec2 seaward, Biome kind) {
    const bool fans = kind == Biome::Delta;
    const int first = count();
    const glm::vec2 apex = nodes_[root].place;
    const float fan = fans ? random_.between(320, 420) : 0;
    const float radius = radiusFor(first - root);
    std::vector<int> mouths;
    const auto step = [&](Turtle& turtle, int age) {
      const glm::vec2 from = nodes_[turtle.node].place;
      const glm::vec2 outward = fans && turtle.node != root ? glm::normalize(from - apex) : seaward;
      turtle.heading = glm::normalize(turned(turtle.heading, random_.within(24)) + outward * 0.22F);
      const glm::vec2 place = from + turtle.heading * kStep;
      const float distance = glm::distance(place, apex);
      const float height = chart_.at(place).height;
      if (!chart_.allows(place, kBorder) || height > (distance < 130 ? 14.F : 3.F) ||
          nodes_.crowded(place, 90, root))
        return false;
      // A channel that runs into another ends there.
      const bool merges = age > 1 && nodes_.crowded(place, 7, count() - age);
      if (!fans) turtle.radius += 0.8F;
      // Some channels have built further out than others.
      const float lobe = fan * (0.8F + 0.2F * directionOf(outward.x * 420 + outward.y * 310).x);
      turtle.node = nodes_.add({.place = place,
                                .parent = turtle.node,
                                .kind = kind,
                                .outlet = true,
                                .radius = turtle.radius,
                                .silt = fans ? ramp(lobe, lobe - 100, distance) : 0});
      if (distance > lobe && height < kOpenSea && chart_.isOpenSea(place))
        mouths.push_back(turtle.node);
      return !merges && (mouths.empty() || mouths.back() != turtle.node);
    };
    const std::string word = (fans ? kDelta : kEstuary).expand(random_);
    walk({word, root, seaward, seaward, radius}, 18, 36, step, [](int) { return true; });
    if (mouths.size() < (fans ? 4U : 1U)) mouths.clear();
    nodes_.keepOnlyWaysTo(mouths, first);
    return !mouths.empty();
  }

  Random random_;
  RiverChart chart_;
  RiverNetwork nodes_;
};

}  // namespace

std::vector<RiverNode> planRivers(Key key, const Relief& relief, ColumnPos region) {
  return Planner{key.at(region.x, region.z), relief, region}.plan();
}

}  // namespace farfell
