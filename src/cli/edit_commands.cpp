#include "cli/commands.h"
#include "cli/jobs.h"
#include "game/notation.h"
#include "game/open_world.h"
#include "game/viewpoint.h"
#include "save/world_file.h"
#include "ui/build_screens.h"

namespace farfell {
namespace {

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

/// An option that would be ignored is refused, since the result would not be what was asked for.
void requireOptionsToSuit(const Options& options, const Cargo& cargo) {
  const auto require = [](bool given, const char* option, bool suits, const char* things) {
    if (given && !suits)
      throw UsageError{std::string{option} + " is only for " + things + "; leave it out"};
  };
  const bool isTerrain = std::holds_alternative<LandPatch>(cargo.content);
  require(options.height.has_value(), "--height", isTerrain, "an image as terrain");
  require(options.sea.has_value(), "--sea", isTerrain, "an image as terrain");
  require(options.colours.has_value(), "--colours", isTerrain, "an image as terrain");
  require(options.upright, "--upright", cargo.fronted, "an image as a picture");
  require(options.width.has_value(), "--width", isTerrain || cargo.fronted, "images");
}

void travel(const Options& options, Way way) {
  WorldFile::requireWorld(*options.world);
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
  requireOptionsToSuit(options, cargo);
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
