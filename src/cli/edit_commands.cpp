#include <glm/geometric.hpp>

#include "cli/commands.h"
#include "cli/jobs.h"
#include "game/notation.h"
#include "game/open_world.h"
#include "save/world_file.h"
#include "ui/build_screens.h"

namespace farfell {
namespace {

/// Blocks between the player and a model that is given no place.
constexpr int kStandOff = 4;

void flush(OpenWorld& world) {
  if (const auto failure = world.flush()) throw Failure{*failure};
}

/// Terrain lies around the player, and anything else just north of them.
BlockPos cornerFor(const Options& options, Game& game, const Cargo& cargo) {
  const BlockPos size = cargo.size();
  BlockPos corner = blockAt(game.player().body().feet) - size / 2;
  if (std::holds_alternative<Cargo::Blocks>(cargo.content))
    corner.z -= (size.z + 1) / 2 + kStandOff;
  if (options.at) corner = blockAt({options.at->x, options.at->y.value_or(0), options.at->z});
  if (!options.at || !options.at->y)
    corner.y = restingHeight(game.terrain(), cargo, {corner.x, corner.z});
  return corner;
}

/// At a high place from which the ground falls away towards the middle, and facing that.
void overlook(Game& game, const LandPatch& land) {
  constexpr int kTries = 64;  // Each way.
  const BlockBox box = land.box();
  const glm::dvec2 size{box.size().x, box.size().z};
  const auto top = [&](const glm::dvec2& place) {
    const BlockPos column = box.min + blockAt({place.x, 0, place.y});
    return std::max(land.topY({column.x, column.z}), land.seaLevel());
  };
  const auto merit = [&](const glm::dvec2& place) {
    const glm::dvec2 way = glm::normalize(size / 2.0 - place);
    double fall = 0.5;
    for (const double blocks : {2, 4, 8, 16, 32, 64, 128})
      fall = std::min(fall, (top(place) + 2.0 - top(place + way * blocks)) / blocks);
    return top(place) + 2 * box.size().y * fall;
  };
  std::vector<glm::dvec2> places;
  for (int n = 0; n < kTries * kTries; ++n)
    places.push_back(size * (glm::dvec2{n % kTries, n / kTries} + 0.5) / double{kTries});
  const glm::dvec2 best = std::ranges::max(places, {}, merit);
  const glm::dvec2 way = size / 2.0 - best;
  game.moveTo({box.min.x + best.x, {}, box.min.z + best.y});
  game.face({glm::degrees(std::atan2(way.x, -way.y)), -15});
}

/// Puts the player of a world that was made for an import where they see it.
void standBefore(Game& game, const Cargo& cargo, const BlockBox& box) {
  if (std::holds_alternative<LandPatch>(cargo.content))
    return overlook(game, game.terrain().land().patches().back());
  const glm::dvec3 middle = glm::dvec3{box.min + box.max + 1} / 2.0;
  const BlockPos size = box.size();
  const double distance = kStandOff + std::min(std::max(size.x, 2 * size.y) * 0.6, 160.0);

  const bool flat = size.y == 1;
  game.moveTo({middle.x, {}, box.max.z + (flat ? 0 : distance)});
  const glm::dvec3 way = middle - game.eye();
  game.face({0, flat ? -25 : glm::degrees(std::atan2(way.y, -way.z))});
}

QJsonObject importInto(const Options& options, const Cargo& cargo, bool isNew) {
  OpenWorld world{*options.world, {.seed = options.seed}};
  if (const auto failure = world.saveFailure()) throw Failure{*failure};
  Game& game = world.game();
  game.editor().setThreads(options.threads);
  const BlockBox box = unload(game.editor(), cargo, cornerFor(options, game, cargo));
  finishJob(game);
  if (isNew) standBefore(game, cargo, box);
  flush(world);

  QJsonObject substituted;
  for (const auto& [theirs, ours] : cargo.substituted)
    substituted[QString::fromStdString(theirs)] = QString::fromStdString(ours);
  return {{"box", QString::fromStdString(textOf(box.min) + ":" + textOf(box.max))},
          {"blocks", qint64{cargo.count()}},
          {"substituted", substituted}};
}

void travel(const Options& options, Way way) {
  static_cast<void>(WorldFile{*options.world});  // Which, unlike opening it for play, creates none.
  OpenWorld world{*options.world, {.seed = options.seed}};
  if (const auto failure = world.saveFailure()) throw Failure{*failure};
  Editor& editor = world.game().editor();
  editor.setThreads(options.threads);
  editor.travel(way);
  const std::string title = finishJob(world.game());
  flush(world);
  report(options, {{"step", QString::fromStdString(title.substr(title.find(' ') + 1))},
                   {"undo_steps", static_cast<qint64>(editor.history().count(Way::Back))},
                   {"redo_steps", static_cast<qint64>(editor.history().count(Way::Forward))}});
}

}  // namespace

QJsonObject importFile(const Options& options) {
  const BlockColours colours = BlockImages{}.colours();
  const Cargo cargo = withProgress("Reading", [&](Progress& progress) {
    return readCargo(options.input, options.importing(), colours, progress);
  });
  std::error_code ignored;
  const bool isNew = !exists(symlink_status(Path{*options.world}, ignored));
  try {
    return importInto(options, cargo, isNew);
  } catch (const WorldInUse&) {
    throw;
  } catch (const Failure&) {
    if (isNew) remove(Path{*options.world}, ignored);
    throw;
  }
}

void import(const Options& options) { report(options, importFile(options)); }

void exportBox(const Options& options) {
  exportFormatOf(options.output);
  Game game{options.start()};
  game.editor().setThreads(options.threads);
  startExport(game.editor(), game.terrain(), *options.box, options.output,
              looksOf(options.images()));
  finishJob(game);
  if (options.json)
    report(options, {{"file", QString::fromStdString(options.output)},
                     {"bytes", static_cast<qint64>(file_size(Path{options.output}))}});
}

void undo(const Options& options) { travel(options, Way::Back); }
void redo(const Options& options) { travel(options, Way::Forward); }

}  // namespace farfell
