#include "game/wildlife.h"

#include <glm/geometric.hpp>

#include "core/hash.h"

namespace farfell {
namespace {

using enum Biome;

/// The nth number from 0 to 1 that follows from `chance`.
double roll(std::uint64_t chance, int n) {
  return static_cast<double>(hashOf(chance, n) >> 11) * 0x1p-53;
}

bool isOneOf(Biome biome, std::initializer_list<Biome> biomes) {
  return std::ranges::find(biomes, biome) != biomes.end();
}

/// A smooth wander within a unit box.
glm::dvec3 wander(std::uint64_t chance, double time) {
  glm::dvec3 place;
  for (int axis = 0; axis < 3; ++axis) {
    const double phase = time * (0.6 + 0.5 * roll(chance, axis)) + 7 * roll(chance, axis + 3);
    place[axis] = 0.7 * std::sin(phase) + 0.3 * std::sin(2.3 * phase);
  }
  return place;
}

/// Members follow one another around a circle, each a little off its line.
glm::dvec3 circling(std::uint64_t chance, int member, double time, double radius, double speed,
                    double spacing) {
  const double side = member % 2 == 0 ? 1 : -1;
  const int rank = (member + 1) / 2;
  const double turn = roll(chance, 0) < 0.5 ? 1 : -1;
  const double angle = turn * (time * speed - rank * spacing) / radius + 7 * roll(chance, 1);
  return glm::dvec3{std::cos(angle), 0, std::sin(angle)} * (radius + side * rank * spacing * 0.6) +
         wander(hashOf(chance, member), time) * spacing * 0.35;
}

}  // namespace

struct Wildlife::Species {
  Mote::Kind kind;
  int cell;     ///< Blocks across a territory.
  int reach;    ///< Blocks within which it is shown.
  int members;  ///< The most in one territory.
  float size;
  double strokes;  ///< Radians a second.
  Form medium;
  std::array<std::uint32_t, 4> colours;
  /// The share of territories like this one that have it, when the sun is so high.
  double (*plenty)(const Territory&, double sun, double gloom);
  glm::dvec3 (*path)(const Territory&, int member, double time);
};

std::span<const Wildlife::Species> Wildlife::species() {
  static constexpr std::array kSpecies{
      Species{Mote::Kind::Bird,
              128,
              260,
              11,
              1.1F,
              7,
              Form::None,
              {0x2b2b33, 0xf0f0ea, 0x4a3a30, 0x2b2b33},
              [](const Territory& home, double sun, double gloom) {
                return isOneOf(home.biome, {Ashlands, Desert})
                           ? 0
                           : std::min(sun * 4 + 0.8, 0.5) - gloom * 0.5;
              },
              [](const Territory& home, int member, double time) {
                return circling(home.chance, member, time, 45, 9, 2.6) +
                       glm::dvec3{0, 38 + 25 * roll(home.chance, 2) + 4 * std::sin(time * 0.3), 0};
              }},
      Species{Mote::Kind::Butterfly,
              10,
              36,
              2,
              0.16F,
              19,
              Form::None,
              {0xff9a26, 0xfff3c4, 0x58a8ff, 0xffe040},
              [](const Territory& home, double sun, double gloom) {
                const double share = home.biome == Meadow                   ? 0.45
                                     : isOneOf(home.biome, {Forest, Swamp}) ? 0.2
                                                                            : 0;
                return std::min(sun * 2, share) - gloom * 0.4;
              },
              [](const Territory& home, int member, double time) {
                return wander(hashOf(home.chance, member), time * 0.5) * glm::dvec3{3, 0.7, 3} +
                       glm::dvec3{0, 1.8 + 0.08 * std::sin(time * 9 + member), 0};
              }},
      Species{Mote::Kind::Fish,
              14,
              44,
              9,
              0.3F,
              9,
              Form::Water,
              {0xff8a30, 0xc8d8e0, 0xffd84a, 0x60c0d8},
              [](const Territory& home, double /*sun*/, double /*gloom*/) {
                return home.depth >= 3 ? 0.6 : 0;
              },
              [](const Territory& home, int member, double time) {
                const double depth =
                    glm::mix(1.5, std::min(home.depth - 1, 16.0), roll(home.chance, 2));
                return circling(home.chance, member, time, 4, 1.3, 0.9) - glm::dvec3{0, depth, 0};
              }},
      Species{Mote::Kind::Firefly,
              8,
              44,
              4,
              0.045F,
              1.3,
              Form::None,
              {0xd8ff60, 0xe8ff70, 0xffe860, 0xc0ff60},
              [](const Territory& home, double sun, double gloom) {
                const double share = isOneOf(home.biome, {Forest, Swamp})          ? 0.8
                                     : isOneOf(home.biome, {Meadow, Delta, River}) ? 0.35
                                                                                   : 0;
                return std::min(-sun * 5, share) - gloom * 0.4;
              },
              [](const Territory& home, int member, double time) {
                return wander(hashOf(home.chance, member), time * 0.25) * glm::dvec3{4, 1.4, 4} +
                       glm::dvec3{0, 2.2, 0};
              }}};
  return kSpecies;
}

const Wildlife::Territory& Wildlife::territory(const Game& game, const Species& kind,
                                               ColumnPos cell) {
  const auto [entry, isNew] = territories_.try_emplace({kind.kind, cell});
  Territory& home = entry->second;
  home.lastSeen = gatherings_;
  if (!isNew) return home;

  const Generator& generator = game.terrain().generator();
  home.chance = hashOf(generator.seed().value, kind.kind, cell.x, cell.z);
  const ColumnPos column{cell.x * kind.cell + static_cast<int>(roll(home.chance, 10) * kind.cell),
                         cell.z * kind.cell + static_cast<int>(roll(home.chance, 11) * kind.cell)};
  SurfaceColumn surface;
  generator.survey({column, 8, 1, 1}, {&surface, 1});
  home.centre = {column.x, std::max<double>(surface.ground, surface.fluidTop), column.z};
  home.depth = surface.fluid == Block::Water ? home.centre.y - surface.ground : 0;
  home.biome = generator.biomeAt(column);
  return home;
}

void Wildlife::gather(const Game& game, double range, std::vector<Mote>& motes) {
  ++gatherings_;
  const glm::dvec3 eye = game.eye();
  const double sun = std::sin(game.time().sunAngle());
  // Too fast to see them, and every territory would be new.
  if (glm::length(game.player().velocity()) > 80) return;

  for (const Species& kind : species()) {
    const double reach = kind.reach * range;
    const auto cellOf = [&](double at) { return static_cast<int>(std::floor(at / kind.cell)); };
    BlockBox{{cellOf(eye.x - reach), 0, cellOf(eye.z - reach)},
             {cellOf(eye.x + reach), 0, cellOf(eye.z + reach)}}
        .forEach([&](const BlockPos& cell) {
          const Territory& home = territory(game, kind, {cell.x, cell.z});
          // They shrink away with distance and as their hour ends, and so never pop.
          const double presence =
              (kind.plenty(home, sun, game.weather().gloom) - roll(home.chance, 12)) * 30;
          const auto members =
              static_cast<int>(std::ceil(kind.members * (0.4 + 0.6 * roll(home.chance, 13))));
          for (int member = 0; member < members && presence > 0; ++member) {
            const glm::dvec3 offset = kind.path(home, member, game.age());
            const glm::dvec3 position = home.centre + offset;
            const double shown =
                std::min({presence, (1 - glm::distance(position, eye) / reach) * 6, 1.0});
            const Block around = game.terrain().peek(blockAt(position));
            if (shown <= 0 || (isPlant(around) ? Form::None : formOf(around)) != kind.medium)
              continue;
            motes.push_back(
                {.kind = kind.kind,
                 .position = position,
                 .heading = glm::normalize(kind.path(home, member, game.age() + 0.1) - offset),
                 .size = kind.size * static_cast<float>(shown),
                 .stroke = static_cast<float>(
                     std::sin(game.age() * kind.strokes + 7 * roll(home.chance, 20 + member))),
                 .colour = Rgb::hex(kind.colours[home.chance % kind.colours.size()])});
          }
        });
  }
  std::erase_if(territories_,
                [&](const auto& entry) { return entry.second.lastSeen != gatherings_; });
}

}  // namespace farfell
