#include <QApplication>

#include "cli/bench_window.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "core/process_usage.h"

namespace farfell {

void benchView(const Options& options) {
  BenchWindow bench{options};
  QJsonObject result = bench.fill();
  const double duration = options.seconds.value_or(8);
  const Look first = bench.game().player().look;
  bench.measure(
      duration,
      [&](double seconds) { bench.game().face(first.turned(360 * seconds / duration, 0)); },
      result);
  report(options, result);
}

void benchFly(const Options& options) {
  BenchWindow bench{options};
  QJsonObject result = bench.fill();
  double previous = 0;
  const auto fly = [&](double seconds) {
    const double step = seconds - std::exchange(previous, seconds);
    const Player& player = bench.game().player();
    glm::dvec3 feet = player.body().feet + player.look.ahead() * options.speed * step;
    // Eases towards the hovering height, but never into the ground.
    const double ground = bench.groundAt(feet);
    feet.y =
        std::max(glm::mix(ground + BenchWindow::kHover, feet.y, std::exp(-4 * step)), ground + 5);
    bench.game().moveTo({feet.x, feet.y, feet.z});
  };
  bench.measure(options.seconds.value_or(20), fly, result);
  report(options, result);
}

void benchTeleport(const Options& options) {
  constexpr double kLeap = 20'000;  // Past all that was in view.
  BenchWindow bench{options};
  QJsonObject result = bench.fill();
  std::vector<double> fills;
  std::optional<double> leapt;
  const auto leap = [&](double seconds) {
    if (!bench.streamer().complete()) return;
    if (const auto last = std::exchange(leapt, seconds)) fills.push_back(seconds - *last);
    const glm::dvec3 feet = bench.game().player().body().feet + glm::dvec3{kLeap, 0, 0};
    bench.game().moveTo({feet.x, bench.groundAt(feet) + BenchWindow::kHover, feet.z});
  };
  bench.measure(options.seconds.value_or(8), leap, result);
  if (!fills.empty()) result["refilled_s_median"] = percentile(fills, 50);
  report(options, result);
}

void benchBuild(const Options& options) {
  constexpr double kBlocksASecond = 10;
  BenchWindow bench{options};
  QJsonObject result = bench.fill();
  Game& game = bench.game();
  const BlockPos corner = blockAt(game.eye() + game.player().look.ahead() * 16.0) - 4;
  int placed = 0;
  const auto build = [&](double seconds) {
    if (options.span) {  // A large job, and its undoing, over and over.
      if (game.editor().busy() || !bench.streamer().complete()) return;
      if (placed++ % 2 != 0) return game.obey(Order::Undo);
      const BlockPos low{corner.x + 16, 64, corner.z - *options.span / 2};
      return game.editor().start("Fill", fill({low, low + *options.span - 1}, Block::Bricks));
    }
    for (; placed < seconds * kBlocksASecond; ++placed)
      game.editor().place(
          "Place", {{corner + BlockPos{placed % 8, placed / 64, placed / 8 % 8}, Block::Bricks}});
  };
  bench.measure(options.seconds.value_or(8), build, result);
  result["edits"] = placed;
  report(options, result);
}

void benchIdle(const Options& options) {
  BenchWindow bench{options};
  QJsonObject result = bench.fill();
  const auto percentOver = [](double seconds) {
    const double before = processSeconds();
    QTimer::singleShot(static_cast<int>(seconds * 1000), [] { QApplication::exit(); });
    QApplication::exec();
    return rounded((processSeconds() - before) / seconds * 100);
  };
  percentOver(0.5);
  bench.gl().setPaused(true);
  percentOver(1);
  result["paused_cpu_percent"] = percentOver(options.seconds.value_or(3));
  bench.gl().setPaused(false);
  bench.window().hide();
  percentOver(1);
  result["hidden_cpu_percent"] = percentOver(options.seconds.value_or(3));
  report(options, result);
}

}  // namespace farfell
