#include "worldgen/tree_turtle.h"

#include "worldgen/blob.h"

namespace farfell {
namespace {

constexpr glm::vec3 kUp{0, 1, 0};

struct Turtle {
  glm::vec3 place{0.5F, 0.01F, 0.5F};
  glm::vec3 heading = kUp;
  glm::vec3 side{1, 0, 0};  ///< The way that it tips.
  float size = 1;
  float girth = 0;

  void tip(float degrees) {
    const glm::vec2 turn = directionOf(degrees);
    const glm::vec3 old = heading;
    heading = old * turn.x + side * turn.y;
    side = side * turn.x - old * turn.y;
  }
  void roll(float degrees) {
    const glm::vec2 turn = directionOf(degrees);
    side = side * turn.x + glm::cross(heading, side) * turn.y;
  }
  void face(const glm::vec3& way) {
    const glm::vec3 hinge = glm::cross(heading, side);
    heading = glm::normalize(way);
    side = glm::normalize(glm::cross(hinge, heading) + 1e-4F);
  }
};

class Grower {
 public:
  Grower(const Habit& habit, Key key)
      : habit_(habit),
        random_(key),
        tree_(habit.reach, habit.height),
        roughness_(key / "crown", {Basis::Perlin, std::clamp(habit.tuft.x * 1.5F, 5.F, 9.F)}) {}

  Model grow() && {
    Turtle turtle{.size = 1 + random_.within(0.14F * habit_.whim), .girth = habit_.girth};
    // A trunk of even thickness stands on a corner between blocks.
    if (habit_.girth >= 0.7F && habit_.girth < 1.4F) turtle.place = {0.99F, 0.01F, 0.99F};
    turtle.roll(random_.within(180 * std::min(habit_.whim, 1.F)));
    walk(turtle, habit_.grammar.expand(random_));
    return Model{std::move(tree_)};
  }

 private:
  float about(float value, float share) {
    return value * (1 + random_.within(share * habit_.whim));
  }

  void walk(Turtle turtle, std::string_view word) {
    for (; !word.empty(); word.remove_prefix(1)) {
      switch (word[0]) {
        case 'F': drawBark(turtle); break;
        case 'f': turtle.place += turtle.heading * about(habit_.step * turtle.size, 0.2F); break;
        case '&': turtle.tip(about(habit_.spread, 0.22F)); break;
        case '/': turtle.roll(about(habit_.twist, 0.18F)); break;
        case '^': turtle.face(turtle.heading + kUp * 0.6F); break;
        case '|': turtle.face(kUp); break;
        case '~': turtle.face(turtle.heading + random_.direction() * 0.25F); break;
        case 'L': drawTuft(turtle, false); break;
        case 'W': drawTuft(turtle, true); break;
        case 'C': drawSkirt(turtle); break;
        case '!':
          turtle.size *= habit_.taper;
          turtle.girth *= habit_.taper * habit_.taper;
          break;
        case '[':
          walk(turtle, bracketed(word));
          word.remove_prefix(bracketed(word).size() + 1);
          break;
        default: break;
      }
    }
  }

  void drawBark(Turtle& turtle) {
    const Block bark = turtle.heading == kUp ? habit_.log : habit_.wood;
    const float length = about(habit_.step * std::max(turtle.size, 0.6F), 0.2F);
    const int strokes = static_cast<int>(length * 1.5F) + 1;
    BlockPos pos{glm::floor(turtle.place)};
    tree_.set(pos, bark);
    for (int stroke = 0; stroke < strokes; ++stroke) {
      turtle.place += turtle.heading * (length / static_cast<float>(strokes));
      // One axis at a time, so that each block shares a face with the last.
      for (const int axis : {1, 0, 2}) {
        pos[axis] = static_cast<int>(std::floor(turtle.place[axis]));
        tree_.set(pos, bark);
      }
      if (turtle.girth < 0.7F) continue;
      boxAround(turtle.place, glm::vec3{turtle.girth}).forEach([&](const BlockPos& near) {
        if (glm::distance(glm::vec3{near} + 0.5F, turtle.place) < turtle.girth)
          tree_.set(near, bark);
      });
    }
  }

  void addLeaves(const BlockPos& pos) {
    if (tree_.at(pos) == Block::Air) tree_.set(pos, habit_.leaves);
  }

  void drawTuft(const Turtle& turtle, bool weeps) {
    const glm::vec2 size = habit_.tuft * about(std::sqrt(turtle.size), 0.15F);
    const Blob blob{turtle.place + kUp * 0.5F, {size.x, size.y, size.x}, 0.6F};
    const int waist = static_cast<int>(blob.centre.y);
    for (BlockPos pos : blob.blocks(roughness_)) {
      addLeaves(pos);
      const glm::vec2 out{static_cast<float>(pos.x) + 0.5F - blob.centre.x,
                          static_cast<float>(pos.z) + 0.5F - blob.centre.z};
      if (!weeps || pos.y != waist || glm::length(out) < size.x - 1.3F) continue;
      // Neighbouring strands hang together, in curtains.
      const int length = static_cast<int>(Key{}.at(pos.x >> 1, pos.z >> 1, waist).unit() * 6);
      for (; pos.y > std::max(waist - length - 1, 1); --pos.y) addLeaves(pos);
    }
  }

  /// Widest at the turtle, and narrowing to a point above it.
  void drawSkirt(const Turtle& turtle) {
    const float radius = about(habit_.tuft.x * turtle.size, 0.08F);
    const float height = std::min(habit_.tuft.y, radius + 2.5F);
    const glm::vec2 lean = random_.heading() * (0.1F * radius);
    const BlockPos hub{glm::floor(turtle.place)};
    const int reach = static_cast<int>(radius) + 1;
    BlockBox{{-reach, 0, -reach}, {reach, static_cast<int>(height) - 1, reach}}.forEach(
        [&](const BlockPos& pos) {
          const float out = glm::distance(glm::vec2{pos.x, pos.z}, lean);
          if (out < std::max(radius * (1 - static_cast<float>(pos.y) / height), 0.6F))
            addLeaves(hub + pos);
        });
  }

  const Habit& habit_;
  Random random_;
  Sculpture tree_;
  Noise3 roughness_;
};

}  // namespace

Model growTree(const Habit& habit, Key key) { return Grower{habit, key}.grow(); }

}  // namespace farfell
