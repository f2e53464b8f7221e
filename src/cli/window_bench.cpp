#include <QApplication>
#include <QTemporaryDir>

#include "cli/commands.h"
#include "cli/output.h"
#include "core/error.h"
#include "core/process_usage.h"
#include "game/notation.h"
#include "ui/display.h"
#include "ui/main_window.h"
#include "ui/theme.h"

namespace farfell {
namespace {

constexpr double kHover = 30;  ///< Blocks above the ground.

double percentile(std::vector<double> values, int percent) {
  std::ranges::sort(values);
  return rounded(values[(values.size() - 1) * percent / 100]);
}

double groundAt(const Generator& generator, const glm::dvec3& place) {
  SurfaceColumn column;
  generator.survey({{blockAt(place).x, blockAt(place).z}, 1, 1, 1}, {&column, 1});
  return std::max<double>(std::floor(column.ground), column.fluidTop);
}

/// A world to throw away, which is a copy of the one that was named, if any was.
std::unique_ptr<OpenWorld> scratchWorld(const Options& options, const WorldShelf& shelf) {
  const WorldShelf::Path path = options.world ? shelf.duplicate(*options.world, "Benchmark")
                                              : shelf.create("Benchmark", options.seedOrDefault());
  Start start = options.startWithoutWorld();
  start.flying = true;
  return std::make_unique<OpenWorld>(path, start);
}

/// What is known of each measured frame.
struct Samples {
  std::vector<double> frameMs, gpuMs, quads, triangles, queued, terrainMiB, residentMiB;

  /// The highest value in each of the four quarters of the run, to show whether it levels off.
  static QString byQuarter(const std::vector<double>& values) {
    QStringList peaks;
    for (std::size_t n = 0; n < 4; ++n)
      peaks << QString::number(std::lround(*std::max_element(
          &values[values.size() * n / 4], values.data() + values.size() * (n + 1) / 4)));
    return peaks.join(' ');
  }
};

/// Hovers until the view is complete, and then calls `steer(game, secondsSinceThen)` before each
/// frame and measures it.
void measure(const Options& options, double duration,
             const std::function<void(Game&, double)>& steer) {
  qputenv("MESA_SHADER_CACHE_DISABLE", "true");
  qputenv("__GL_SHADER_DISK_CACHE", "0");
  const Display display{false};
  applyTheme(*qApp);
  const Quality quality = options.quality().resolved(display.driver().suitedPreset());
  const QTemporaryDir home;
  const WorldShelf shelf{home.path().toStdString()};
  Settings settings;
  settings.quality = options.quality();
  settings.weather = options.weather.value_or(settings.weather);
  settings.controlsSeen = true;
  MainWindow window{
      {settings, {}, shelf, display.driver().suitedPreset(), options.threads, {}, options.pack}};
  window.enter(scratchWorld(options, shelf));
  MyGL& gl = window.gl();
  gl.setEffect(options.effect);
  Game& game = window.worldToSave()->game();
  if (const glm::dvec3 feet = game.player().body().feet; !options.at || !options.at->y)
    game.moveTo({feet.x, groundAt(game.terrain().generator(), feet) + kHover, feet.z});
  QJsonObject result{{"driver", QString::fromStdString(display.driver().name)},
                     {"from", QString::fromStdString(optionsThatResume(game))},
                     {"view", quality.view},
                     {"detail", quality.detail}};

  Samples samples;
  QElapsedTimer clock;
  double previous = 0;
  double processorBefore = 0;
  QObject::connect(&gl, &QOpenGLWidget::frameSwapped, &window, [&] {
    const Streamer& streamer = gl.view()->streamer();
    if (!result.contains("first_terrain_s"))
      result["first_terrain_s"] = rounded(secondsSinceLaunch());
    if (!clock.isValid()) {
      if (!streamer.complete()) return;
      result["filled_s"] = rounded(secondsSinceLaunch());
      processorBefore = processSeconds();
      return clock.start();
    }
    const double now = static_cast<double>(clock.nsecsElapsed()) * 1e-9;
    samples.frameMs.push_back((now - std::exchange(previous, now)) * 1e3);
    samples.gpuMs.push_back(gl.lastCost().gpuMilliseconds);
    samples.quads.push_back(static_cast<double>(gl.lastCost().quads));
    samples.triangles.push_back(static_cast<double>(gl.lastCost().reliefTriangles));
    samples.queued.push_back(static_cast<double>(streamer.load().queued));
    samples.terrainMiB.push_back(static_cast<double>(streamer.load().bytes) / (1 << 20));
    samples.residentMiB.push_back(residentMiB());
    now < duration ? steer(game, now) : QApplication::exit();
  });
  window.resize(options.sizeOrDefault().x, options.sizeOrDefault().y);
  window.show();
  QApplication::exec();
  if (previous < duration) throw Failure{"the window was closed before the end; leave it open"};

  const auto frames = static_cast<double>(samples.frameMs.size());
  result["frames"] = frames;
  result["fps"] = rounded(frames / previous);
  result["frame_ms_median"] = percentile(samples.frameMs, 50);
  result["frame_ms_p99"] = percentile(samples.frameMs, 99);
  result["cpu_ms_per_frame"] = rounded((processSeconds() - processorBefore) * 1e3 / frames);
  if (!display.driver().isSoftware()) {
    result["gpu_ms_median"] = percentile(samples.gpuMs, 50);
    result["gpu_ms_p99"] = percentile(samples.gpuMs, 99);
  }
  result["quads_median"] = percentile(samples.quads, 50);
  result["relief_triangles_median"] = percentile(samples.triangles, 50);
  result["queued_by_quarter"] = Samples::byQuarter(samples.queued);
  result["terrain_mib_by_quarter"] = Samples::byQuarter(samples.terrainMiB);
  result["terrain_budget_mib"] = static_cast<double>(quality.memoryBudget() >> 20);
  result["rss_mib_by_quarter"] = Samples::byQuarter(samples.residentMiB);
  result["peak_rss_mib"] = rounded(peakResidentMiB());
  report(options, result);
}

}  // namespace

void benchView(const Options& options) {
  const double duration = options.seconds.value_or(8);
  double turned = 0;
  measure(options, duration, [&](Game& game, double seconds) {
    const double angle = 360 * seconds / duration;
    game.face(game.player().look.turned(angle - std::exchange(turned, angle), 0));
  });
}

void benchFly(const Options& options) {
  double previous = 0;
  measure(options, options.seconds.value_or(20), [&](Game& game, double seconds) {
    const double step = seconds - std::exchange(previous, seconds);
    const Player& player = game.player();
    glm::dvec3 feet = player.body().feet + player.look.ahead() * options.speed * step;
    // Eases towards the hovering height, but never into the ground.
    const double ground = groundAt(game.terrain().generator(), feet);
    feet.y = std::max(glm::mix(ground + kHover, feet.y, std::exp(-4 * step)), ground + 5);
    game.moveTo({feet.x, feet.y, feet.z});
  });
}

}  // namespace farfell
