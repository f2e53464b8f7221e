#include <QImage>
#include <QTemporaryDir>

#include "cli/commands.h"
#include "cli/jobs.h"
#include "cli/unseen_view.h"
#include "core/process_usage.h"
#include "game/open_world.h"
#include "render/block_images.h"
#include "ui/png_file.h"

namespace farfell {
namespace {

/// A world with its view complete.
class Sitting {
 public:
  Sitting(const Options& options, const std::filesystem::path& path)
      : world_(path, {.seed = options.seedOrDefault(), .flying = true}),
        view_(options, game(), BlockImages{}.colours()) {
    game().editor().setThreads(options.threads);
    world_.autosave();
    view_.fill();
  }

  Game& game() { return world_.game(); }

  /// Plays at 60 frames a second until what `begin` starts is done, shown and saved.
  QJsonObject time(const std::function<void(Editor&)>& begin) {
    const Stopwatch whole;
    begin(game().editor());
    QJsonObject result;
    double slowest = whole.milliseconds();
    const auto mark = [&](const char* name, bool reached) {
      if (reached && !result.contains(name)) result[name] = rounded(whole.milliseconds());
    };
    while (result.size() < 3) {
      const Stopwatch frame;
      game().tend();
      view_.stream();
      world_.autosave();
      slowest = std::max(slowest, frame.milliseconds());
      const bool done = !game().editor().busy();
      mark("done_ms", done);
      mark("shown_ms", done && view_.complete());
      mark("saved_ms", done && !world_.hasUnsavedWork());
      awaitNextFrame(frame);
    }
    for (const auto& [kind, text] : game().takeNews())
      if (kind == Editor::Outcome::Kind::Failed) throw Failure{text};
    result["slowest_frame_ms"] = rounded(slowest);
    return result;
  }

 private:
  OpenWorld world_;
  UnseenView view_;
};

/// Hills from the game's own land, at 16 bits.
void writeHeightMap(const Options& options, int side, const std::string& path) {
  const Generator generator{options.seedOrDefault()};
  QImage image{side, side, QImage::Format_Grayscale16};
  std::vector<SurfaceColumn> row(side);
  for (int z = 0; z < side; ++z) {
    generator.survey({{0, z}, 1, side, 1}, row);
    std::ranges::transform(row, reinterpret_cast<std::uint16_t*>(image.scanLine(z)),
                           [](const SurfaceColumn& column) {
                             return static_cast<std::uint16_t>(column.ground * 127);
                           });
  }
  savePng(image, path);
}

}  // namespace

void benchEdit(const Options& options) {
  const QTemporaryDir folder;
  Sitting sitting{options, folder.filePath("edit.farfell").toStdString()};
  const int side = options.span.value_or(256);
  const BlockPos feet = blockAt(sitting.game().eye());
  const BlockPos corner{feet.x + 8, 64, feet.z - side / 2};
  const BlockBox box = BlockBox{corner, corner + side - 1}.within(kWholeWorld);
  const auto filling = [&](Editor& editor) { editor.start("Fill", fill(box, Block::Bricks)); };
  QJsonObject result{{"blocks", qint64{box.volume()}}};
  result["fill"] = sitting.time(filling);
  result["undo"] = sitting.time([](Editor& editor) { editor.travel(Way::Back); });
  result["redo"] = sitting.time([](Editor& editor) { editor.travel(Way::Forward); });
  result["peak_rss_mib"] = rounded(peakResidentMiB());
  report(options, result);
}

void benchImport(const Options& options) {
  const QTemporaryDir folder;
  Options job = options;
  job.world = folder.filePath("import.farfell").toStdString();
  job.seed = options.seedOrDefault();
  if (job.input.empty()) {
    job.input = folder.filePath("hills.png").toStdString();
    writeHeightMap(options, options.span.value_or(4096), job.input);
  }
  const Stopwatch whole;
  QJsonObject result = importFile(job);
  result.remove("substituted");
  result["saved_ms"] = rounded(whole.milliseconds());
  Sitting sitting{options, *job.world};
  result["walkable_ms"] = rounded(whole.milliseconds());
  result["undo"] = sitting.time([](Editor& editor) { editor.travel(Way::Back); });
  result["peak_rss_mib"] = rounded(peakResidentMiB());
  report(options, result);
}

}  // namespace farfell
