#include <QTemporaryDir>

#include "cli/commands.h"
#include "cli/jobs.h"
#include "cli/parallel.h"
#include "cli/unseen_view.h"
#include "core/error.h"
#include "core/process_usage.h"
#include "game/open_world.h"
#include "render/block_images.h"

namespace farfell {
namespace {

/// Puts a tower of 16 by 16 blocks on each of side² chunks around the player.
void buildTown(const Options& options, OpenWorld& world, int side) {
  Terrain& terrain = world.game().terrain();
  const ChunkPos first = ChunkPos::of(blockAt(world.game().eye())).offset(-side / 2, -side / 2);
  inParallel(
      options, "Building", side * side,
      [&](std::size_t n) {
        const ChunkPos pos = first.offset(static_cast<int>(n) % side, static_cast<int>(n) / side);
        return Terrain::Arrival{pos, {}, terrain.land().fetch(pos, ChunkVersion{})};
      },
      [&](const Terrain::Arrival& made) {
        const BlockPos corner =
            made.pos.origin() + BlockPos{8, made.fetched.chunk->highest(8, 8, isSolid), 8};
        terrain.adopt(made);
        ChangeSet tower;
        BlockBox{corner, corner + 15}.forEach([&](const BlockPos& block) {
          tower.push_back({block, Block::Bricks});
        });
        terrain.apply(tower);
        terrain.takeChanges();
        world.autosave();
        terrain.keepOnly([](ChunkPos /*pos*/) { return false; });
      });
  flush(world);
}

/// A world, timed from its opening.
class Visit {
 public:
  Visit(const Options& options, const BlockColours& colours, const std::filesystem::path& path)
      : world_(path, {}),
        openedMs_(whole_.milliseconds()),
        view_(options, world_.game(), colours) {}

  QJsonObject fillView() {
    view_.stream();
    const double firstMs = whole_.milliseconds();
    view_.fill();
    return {{"open_ms", rounded(openedMs_)},
            {"first_frame_ms", rounded(firstMs)},
            {"filled_ms", rounded(whole_.milliseconds())}};
  }

  /// Changes a block in every sixth frame, at 60 frames a second.
  QJsonObject edit(double seconds, bool saving) {
    Game& game = world_.game();
    std::vector<double> frameMs;
    double slowestCall = 0;
    for (int n = 0; n * kTick < seconds; ++n) {
      const Stopwatch frame;
      const BlockPos pos = blockAt(game.eye()) + BlockPos{n / 6 % 16, 3, 2};
      if (n % 6 == 0)
        game.editor().place(
            "Place", {{pos, game.terrain().at(pos) == Block::Air ? Block::Bricks : Block::Air}});
      view_.stream();
      const Stopwatch call;
      if (saving) world_.autosave();
      slowestCall = std::max(slowestCall, call.milliseconds());
      frameMs.push_back(frame.milliseconds());
      awaitNextFrame(frame);
    }
    const auto isSlow = [](double ms) { return ms > kTick * 1e3; };
    QJsonObject result{{"frames", qint64{std::ssize(frameMs)}},
                       {"slow_frames", qint64{std::ranges::count_if(frameMs, isSlow)}},
                       {"frame_ms_max", rounded(std::ranges::max(frameMs))}};
    if (!saving) return result;
    result["autosave_call_ms_max"] = rounded(slowestCall);
    flush(world_);
    return result;
  }

 private:
  Stopwatch whole_;
  OpenWorld world_;
  double openedMs_;
  UnseenView view_;
};

}  // namespace

void benchSave(const Options& options) {
  const QTemporaryDir folder;
  if (!folder.isValid()) throw Failure{"cannot make a temporary folder; set TMPDIR to another"};
  const std::filesystem::path empty = folder.filePath("empty.farfell").toStdString();
  const std::filesystem::path town = folder.filePath("town.farfell").toStdString();
  const int side = (options.span.value_or(3200) + kChunkWidth - 1) / kChunkWidth;
  {
    OpenWorld world{empty, {.seed = options.seedOrDefault(), .at = options.at, .flying = true}};
    flush(world);
    world.saveAs(town);
    buildTown(options, world, side);
  }

  const BlockColours colours = BlockImages{}.colours();
  QJsonObject result{{"edited_chunks", side * side},
                     {"file_mib", rounded(static_cast<double>(file_size(town)) / (1 << 20))}};
  result["empty_world"] = Visit{options, colours, empty}.fillView();
  Visit visit{options, colours, town};
  result["edited_world"] = visit.fillView();
  result["editing_unsaved"] = visit.edit(options.seconds.value_or(5), false);
  result["editing_and_saving"] = visit.edit(options.seconds.value_or(5), true);
  result["peak_rss_mib"] = rounded(peakResidentMiB());
  report(options, result);
}

}  // namespace farfell
