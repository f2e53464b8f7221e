#include "cli/commands.h"
#include "cli/parallel.h"
#include "core/error.h"
#include "core/hash.h"
#include "game/notation.h"
#include "save/world_file.h"

namespace farfell {
namespace {

constexpr std::int64_t kMostBlocks = std::int64_t{1} << 31;

struct Census {
  std::vector<std::int64_t> counts = std::vector<std::int64_t>(kBlockTable.size());
  /// A sum over the blocks of name and place within the box. So it can be taken in any order, and
  /// equal builds in different places have equal hashes.
  std::uint64_t hash = 0;
};

Census censusOf(const Chunk& chunk, ChunkPos pos, const BlockBox& box) {
  const BlockPos last{kChunkWidth - 1, kWorldHeight - 1, kChunkWidth - 1};
  const BlockBox part{glm::max(box.min, pos.origin()), glm::min(box.max, pos.origin() + last)};
  const glm::vec<3, std::uint64_t> size = box.size();

  Census census;
  part.forEach([&](const BlockPos& block) {
    const Block state = chunk.at(withinChunk(block));
    const BlockPos place = block - box.min;
    ++census.counts[rowOf(kindOf(state))];
    census.hash += scramble(nameHash(state) + (place.y * size.z + place.z) * size.x + place.x);
  });
  return census;
}

void describeBox(const Options& options, const Terrain& terrain, const BlockBox& box,
                 QJsonObject& result) {
  const ChunkPos low = ChunkPos::of(box.min);
  const int width = ChunkPos::of(box.max).x - low.x + 1;
  const std::int64_t chunks = std::int64_t{width} * (ChunkPos::of(box.max).z - low.z + 1);
  if (chunks * kChunkWidth * kChunkWidth * std::max(box.size().y, 64) > kMostBlocks)
    throw UsageError{"--box: that box is too large; keep it within 2048 by 2048 blocks"};

  Census total;
  std::optional<std::string> damage;
  inParallel(
      options, "Counting blocks", chunks,
      [&](std::size_t n) {
        const ChunkPos pos = low.offset(static_cast<int>(n) % width, static_cast<int>(n) / width);
        const Fetched fetched = terrain.fetchJob(pos)().fetched;
        return std::pair{censusOf(*fetched.chunk, pos, box), fetched.damage};
      },
      [&](const auto& counted) {
        const auto& [part, itsDamage] = counted;
        damage = std::max(damage, itsDamage);  // The same one, whichever job ends first.
        total.hash += part.hash;
        std::ranges::transform(total.counts, part.counts, total.counts.begin(), std::plus{});
      });
  if (damage) throw Failure{*damage};

  QJsonObject blocks;
  for (std::size_t kind = 0; kind < kBlockTable.size(); ++kind)
    if (total.counts[kind] > 0)
      blocks[QString::fromStdString(kBlockTable[kind].name)] = qint64{total.counts[kind]};
  result["blocks"] = blocks;
  result["hash"] = QString{"%1"}.arg(total.hash, 16, 16, QChar{'0'});
}

void describeSaved(const Path& world, QJsonObject& result) {
  const auto file = std::make_shared<WorldFile>(world);
  result["name"] = QString::fromStdString(file->header().name);
  result["edited_chunks"] = qint64{std::ssize(file->chunks())};
  if (file->player())
    result["player"] = QString::fromStdString(optionsThatResume(Game{{.file = file}}));
}

}  // namespace

void info(const Options& options) {
  const Terrain terrain = options.terrain();
  const Generator& generator = terrain.generator();
  QJsonObject result{{"seed", qint64{generator.seed().value}},
                     {"spawn", QString::fromStdString(textOf(generator.spawn().feet))}};
  if (options.world) describeSaved(*options.world, result);
  if (options.box) describeBox(options, terrain, *options.box, result);
  report(options, result);
}

}  // namespace farfell
