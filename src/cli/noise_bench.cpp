#include <hwy/targets.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "core/process_usage.h"
#include "noise/noise.h"

namespace farfell {
namespace {

/// Million points a second of one octave, over a row of points that are laid out beforehand.
template <typename Points>
double rateOf(const auto& noise) {
  constexpr int kBatches = 800'000;
  std::array<Points, 16> row;
  for (int x = 0; Points & points : row)
    for (std::int32_t& place : points.x) place = x++;
  float sum = 0;
  const double began = threadSeconds();
  for (int n = 0; n < kBatches; ++n) sum += noise(row[n % row.size()])[n % kBatch];
  return std::isfinite(sum) ? std::round(kBatches * 1e-6 * kBatch / (threadSeconds() - began)) : 0;
}

}  // namespace

void benchNoise(const Options& options) {
  const Key key{static_cast<std::uint64_t>(options.seedOrDefault().value)};
  // The best target is the lowest bit.
  const std::int64_t targets = hwy::SupportedTargets() & HWY_TARGETS;
  QJsonObject result{{"target", hwy::TargetName(targets & -targets)}};
  for (const auto& [name, basis] : {std::pair{"perlin", Basis::Perlin},
                                    {"simplex", Basis::Simplex},
                                    {"worley", Basis::Worley}}) {
    result[name + QString{"_2d"}] = rateOf<Points2>(Noise2{key, {basis, 50}});
    result[name + QString{"_3d"}] = rateOf<Points3>(Noise3{key, {basis, 50}});
  }
  report(options, result);
}

}  // namespace farfell
