#include <tuple>

#include "cli/commands.h"
#include "cli/parallel.h"
#include "core/process_usage.h"
#include "core/stopwatch.h"
#include "light/lighting.h"
#include "mesh/chunk_mesher.h"

namespace farfell {
namespace {

/// A square of chunks around the spawn or `--at`.
class Area {
 public:
  Area(const Options& options, int defaultSpan)
      : options_(options),
        game_(options.start()),
        side_((options.span.value_or(defaultSpan) + kChunkWidth - 1) / kChunkWidth),
        first_(ChunkPos::of(blockAt(game_.eye())).offset(-side_ / 2, -side_ / 2)) {}

  int chunks() const { return side_ * side_; }
  int columns() const { return chunks() * kChunkWidth * kChunkWidth; }

  /// With the ring of chunks around it, which its light depends on.
  void generate() {
    const int wide = side_ + 2;
    inParallel(
        options_, "Generating", wide * wide,
        [&](std::size_t n) { return game_.terrain().fetchJob(nth(n, wide).offset(-1, -1))(); },
        [&](Terrain::Arrival made) { game_.terrain().adopt(std::move(made)); });
  }

  void forEachChunk(const char* task, auto&& work, auto&& gather) {
    const Neighbourhood::Source source = [&](ChunkPos pos) { return game_.terrain().find(pos); };
    inParallel(
        options_, task, chunks(),
        [&](std::size_t n) {
          return work(Neighbourhood{nth(n, side_), source});
        },
        gather);
  }

 private:
  ChunkPos nth(std::size_t n, int side) const {
    return first_.offset(static_cast<int>(n) % side, static_cast<int>(n) / side);
  }

  const Options& options_;
  Game game_;
  int side_;
  ChunkPos first_;
};

struct MeshTally {
  double seconds = 0;
  double sharedSeconds = 0;  ///< Finding the Obstacles, which lighting does once for both.
  qint64 quads = 0;
  qint64 faces = 0;

  void count(std::span<const Quad> counted) {
    quads += std::ssize(counted);
    for (const Quad& quad : counted) {
      const glm::ivec3 size = glm::abs(positionOf(quad[0]) - positionOf(quad[2]));
      const glm::ivec3 blocks = glm::max((size + kSixteenths / 2) / kSixteenths, 1);
      faces += blocks.x * blocks.y * blocks.z;
    }
  }
};

}  // namespace

void benchGenerate(const Options& options) {
  Area area{options, 1024};
  const Stopwatch wall;
  const double began = processSeconds();
  area.generate();
  const double generated = processSeconds();
  area.forEachChunk(
      "Lighting", [](const Neighbourhood& blocks) { return lightChunk(blocks).channels[0].size(); },
      [](std::size_t /*height*/) {});
  const double lit = processSeconds();

  report(options, {{"columns", area.columns()},
                   {"threads", options.threads},
                   {"wall_s", rounded(wall.seconds())},
                   {"generate_cpu_s", rounded(generated - began)},
                   {"light_cpu_s", rounded(lit - generated)},
                   {"columns_per_cpu_s", qRound(area.columns() / (lit - began))},
                   {"peak_rss_mib", rounded(peakResidentMiB())}});
}

void benchMesh(const Options& options) {
  Area area{options, 512};
  area.generate();
  MeshTally total;
  area.forEachChunk(
      "Meshing",
      [](const Neighbourhood& blocks) {
        const double early = threadSeconds();
        std::ignore = Obstacles{blocks};
        const double shared = threadSeconds() - early;
        const LightField light = lightChunk(blocks);
        const double began = threadSeconds();
        const BlockMesh mesh = meshChunk(blocks, light);
        MeshTally tally{threadSeconds() - began, shared};
        tally.count(mesh.quads);
        tally.count(mesh.blended.front().quads);
        return tally;
      },
      [&](const MeshTally& tally) {
        total = {total.seconds + tally.seconds, total.sharedSeconds + tally.sharedSeconds,
                 total.quads + tally.quads, total.faces + tally.faces};
      });

  const auto perFace = [&](double seconds) {
    return rounded(seconds * 1e9 / static_cast<double>(total.faces));
  };
  report(options, {{"columns", area.columns()},
                   {"exposed_faces", total.faces},
                   {"quads", total.quads},
                   {"bytes_per_quad", int{sizeof(Quad)}},
                   {"mesh_cpu_s", rounded(total.seconds)},
                   {"ms_per_chunk", rounded(total.seconds * 1e3 / area.chunks())},
                   {"ns_per_face", perFace(total.seconds)},
                   {"shared_with_light_ns_per_face", perFace(total.sharedSeconds)}});
}

}  // namespace farfell
