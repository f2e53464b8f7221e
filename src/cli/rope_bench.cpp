#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "cli/commands.h"
#include "cli/output.h"
#include "core/stopwatch.h"
#include "game/ropes.h"

namespace farfell {
namespace {

constexpr int kRopes = 100;
constexpr int kMasses = 32;
constexpr int kTicksPerShake = 60;

/// Puts a block that far above the ground.
BlockPos raiseAnchor(Terrain& terrain, BlockPos pos, int height) {
  const BlockPos local = withinChunk(pos);
  pos.y = terrain.load(ChunkPos::of(pos))->highest(local.x, local.z, isSolid) + height;
  terrain.apply({{pos, Block::Stone}});
  return pos;
}

/// A grid of ropes around a point. Half hang and half are strung, and many drag on the ground.
std::vector<RopePlan> rigRopes(Terrain& terrain, const BlockPos& centre) {
  std::vector<RopePlan> plans;
  for (int n = 0; n < kRopes; ++n) {
    const BlockPos column = centre + BlockPos{n % 10 * 6 - 30, 0, n / 10 * 6 - 30};
    RopePlan& plan = plans.emplace_back();
    plan.length = (kMasses - 1) * RopeLie::kLongestLink;
    if (n % 2 == 0) {
      plan.from = {raiseAnchor(terrain, column, 11 + n % 7), Face::Down};
    } else {
      plan.from = {raiseAnchor(terrain, column, 4 + n % 3), Face::East};
      plan.to = {plan.from.block + BlockPos{13, 0, 2}, Face::West};
      terrain.apply({{plan.to->block, Block::Stone}});
    }
  }
  return plans;
}

}  // namespace

void benchRopes(const Options& options) {
  Terrain terrain{options.seedOrDefault()};
  const ColumnPos column = options.columnOrSpawn(terrain.generator());
  BlockPos centre{column.x, 0, column.z};
  for (const ChunkPos pos : chunksUnder(BlockBox{centre, centre}.grown(64))) terrain.load(pos);
  const std::vector<RopePlan> plans = rigRopes(terrain, centre);
  centre.y = plans[kRopes / 2].from.block.y;
  Ropes ropes;
  ropes.follow(plans);
  ropes.survey(terrain, centre);

  std::vector<double> times;
  std::ptrdiff_t fewestMoving = kRopes;
  for (int tick = 0; tick * kTick < options.seconds.value_or(10); ++tick) {
    if (tick % kTicksPerShake == 0)
      for (double turn = tick; Ropes::Strand * strand : ropes.inSight())
        for (const double along : {4.0, 8.0, 12.0}) {
          strand->rope->fling(along, glm::dvec3{std::cos(turn), 0.5, std::sin(turn)} * 15.0);
          turn += 0.4;
        }
    const Stopwatch watch;
    ropes.tick(terrain, centre, {.gloom = 1});
    times.push_back(watch.milliseconds());
    fewestMoving =
        std::min(fewestMoving, std::ranges::count(ropes.inSight(), true, &Ropes::Strand::moved));
  }

  const double total = std::accumulate(times.begin(), times.end(), 0.0);
  report(options, {{"moving_ropes", qint64{fewestMoving}},
                   {"masses_each", qint64{std::ssize(ropes.inSight().front()->rope->points())}},
                   {"ticks", qint64{std::ssize(times)}},
                   {"tick_ms_mean", rounded(total / static_cast<double>(times.size()))},
                   {"tick_ms_median", percentile(times, 50)},
                   {"tick_ms_p99", percentile(times, 99)}});
}

}  // namespace farfell
