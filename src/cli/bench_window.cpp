#include "cli/bench_window.h"

#include <QApplication>

#include "cli/output.h"
#include "core/error.h"
#include "core/process_usage.h"
#include "core/stopwatch.h"
#include "game/notation.h"
#include "ui/theme.h"

namespace farfell {
namespace {

Display coldDisplay() {
  qputenv("MESA_SHADER_CACHE_DISABLE", "true");
  qputenv("__GL_SHADER_DISK_CACHE", "0");
  return Display{false};
}

MainWindow::Setup setupFor(const Options& options, const WorldShelf& shelf, Preset suited) {
  applyTheme(*qApp);
  Settings settings;
  settings.quality = options.quality();
  settings.weather = options.weather.value_or(settings.weather);
  settings.controlsSeen = true;
  return {settings, {}, shelf, suited, options.threads, {}, options.pack};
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

}  // namespace

BenchWindow::BenchWindow(const Options& options)
    : options_(options),
      display_(coldDisplay()),
      quality_(options.quality().resolved(display_.driver().suitedPreset())),
      shelf_(home_.path().toStdString()),
      window_(setupFor(options, shelf_, display_.driver().suitedPreset())) {
  Start start = options.startWithoutWorld();
  start.flying = true;
  window_.enter(std::make_unique<OpenWorld>(
      options.world ? shelf_.duplicate(*options.world, "Benchmark")
                    : shelf_.create("Benchmark", options.seedOrDefault()),
      start));
  gl().setEffect(options.effect);
  if (const glm::dvec3 feet = game().player().body().feet; !options.at || !options.at->y)
    game().moveTo({feet.x, groundAt(feet) + kHover, feet.z});
}

double BenchWindow::groundAt(const glm::dvec3& place) {
  SurfaceColumn column;
  game().terrain().generator().survey({{blockAt(place).x, blockAt(place).z}, 1, 1, 1},
                                      {&column, 1});
  return std::max<double>(std::floor(column.ground), column.fluidTop);
}

void BenchWindow::playUntil(const std::function<bool()>& isDoneAfterFrame) {
  bool done = false;
  const QObject listener;
  QObject::connect(&gl(), &QOpenGLWidget::frameSwapped, &listener, [&] {
    done = done || isDoneAfterFrame();
    if (done) QApplication::exit();
  });
  QApplication::exec();
  if (!done) throw Failure{"the window was closed before the end; leave it open"};
}

QJsonObject BenchWindow::fill() {
  QJsonObject result{{"driver", QString::fromStdString(display_.driver().name)},
                     {"from", QString::fromStdString(optionsThatResume(game()))},
                     {"view", quality_.view},
                     {"detail", quality_.detail}};
  window_.resize(options_.sizeOrDefault().x, options_.sizeOrDefault().y);
  window_.show();
  playUntil([&] {
    const FrameCost& drawn = gl().lastCost();
    if (!result.contains("first_terrain_s") && drawn.quads + drawn.reliefTriangles > 0)
      result["first_terrain_s"] = rounded(secondsSinceLaunch());
    return streamer().complete();
  });
  result["filled_s"] = rounded(secondsSinceLaunch());
  return result;
}

void BenchWindow::measure(double duration, const std::function<void(double)>& steer,
                          QJsonObject& result) {
  Samples samples;
  const Stopwatch clock;
  double previous = 0;
  const double processorBefore = processSeconds();
  playUntil([&] {
    const double now = clock.seconds();
    samples.frameMs.push_back((now - std::exchange(previous, now)) * 1e3);
    samples.gpuMs.push_back(gl().lastCost().gpuMilliseconds);
    samples.quads.push_back(static_cast<double>(gl().lastCost().quads));
    samples.triangles.push_back(static_cast<double>(gl().lastCost().reliefTriangles));
    samples.queued.push_back(static_cast<double>(streamer().load().queued));
    samples.terrainMiB.push_back(static_cast<double>(streamer().load().bytes) / (1 << 20));
    samples.residentMiB.push_back(residentMiB());
    steer(now);
    return now >= duration;
  });

  const auto frames = static_cast<double>(samples.frameMs.size());
  result["frames"] = frames;
  result["fps"] = rounded(frames / previous);
  result["frame_ms_median"] = percentile(samples.frameMs, 50);
  result["frame_ms_p99"] = percentile(samples.frameMs, 99);
  result["frame_ms_max"] = percentile(samples.frameMs, 100);
  result["cpu_ms_per_frame"] = rounded((processSeconds() - processorBefore) * 1e3 / frames);
  if (!display_.driver().isSoftware()) {
    result["gpu_ms_median"] = percentile(samples.gpuMs, 50);
    result["gpu_ms_p99"] = percentile(samples.gpuMs, 99);
  }
  result["quads_median"] = percentile(samples.quads, 50);
  result["relief_triangles_median"] = percentile(samples.triangles, 50);
  result["queued_by_quarter"] = Samples::byQuarter(samples.queued);
  result["terrain_mib_by_quarter"] = Samples::byQuarter(samples.terrainMiB);
  result["terrain_budget_mib"] = static_cast<double>(quality_.memoryBudget() >> 20);
  result["rss_mib_by_quarter"] = Samples::byQuarter(samples.residentMiB);
  result["peak_rss_mib"] = rounded(peakResidentMiB());
}

}  // namespace farfell
