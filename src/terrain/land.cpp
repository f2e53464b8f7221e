#include "terrain/land.h"

#include "save/blob.h"
#include "save/chunk_codec.h"
#include "save/world_file.h"
#include "terrain/patch_codec.h"

namespace farfell {
namespace {

/// Summaries are read this many at a time, so that nobody waits long for the file.
constexpr std::size_t kSummariesAtOnce = 128;

std::optional<EditSummary> soundSummary(ChunkPos pos, const Bytes& sealed) {
  try {
    return EditSummary::decode(pos, sealed);
  } catch (const BadBlob&) {
    return std::nullopt;
  }
}

std::string nameOf(ChunkPos pos) {
  const ColumnPos first = pos.corner();
  const auto text = [](int x, int z) { return std::to_string(x) + "," + std::to_string(z); };
  return "the saved land from " + text(first.x, first.z) + " to " +
         text(first.x + kChunkWidth - 1, first.z + kChunkWidth - 1);
}

}  // namespace

WorldHeader playableHeader(const WorldFile& file) {
  WorldHeader header = file.header();
  if (header.generator != kGeneratorVersion)
    throw Failure{file.path().string() + " needs version " +
                  std::to_string(static_cast<int>(header.generator)) +
                  " of the land generator, which this Farfell lacks; update the game to open it"};
  return header;
}

ChunkRecord ChunkVersion::encoded(ChunkPos pos) const {
  if (record) return *record;
  if (isNatural()) return {.pos = pos, .blocks = {}, .summary = {}, .natural = true};
  return {pos, encodeChunk(pos, *chunk), summary->encode(pos)};
}

Land::Land(Seed seed, std::shared_ptr<WorldFile> file) : generator_(seed), file_(std::move(file)) {
  if (!file_) return;
  std::vector<LandPatch> patches;
  for (const Bytes& patch : file_->patches())
    patches.push_back(
        decoded("the imported land", file_->path(), [&] { return decodePatch(patch); }));
  generator_ = generator_.with(std::move(patches));
}

Land Land::with(std::vector<LandPatch> patches) const {
  Land other = *this;
  other.generator_ = generator_.with(std::move(patches));
  return other;
}

Fetched Land::fetch(ChunkPos pos, const std::optional<ChunkVersion>& version) const {
  const auto generated = [&] { return std::make_shared<const Chunk>(generator_.chunk(pos)); };
  if (version && version->chunk) return {*version};
  if (version && version->isNatural()) return {{generated()}};
  std::string damage;
  try {
    const auto record =
        version ? version->record : std::make_shared<const ChunkRecord>(file_->chunk(pos));
    const auto chunk = std::make_shared<const Chunk>(decodeChunk(pos, record->blocks));
    std::optional<EditSummary> summary = soundSummary(pos, record->summary.fine);
    if (!summary) summary = EditSummary::between(pos, *generated(), *chunk);
    return {{chunk, std::make_shared<const EditSummary>(std::move(*summary)), record}};
  } catch (const BadBlob& bad) {
    damage = nameOf(pos) + " in " + file_->path().string() + " " + bad.what();
  } catch (const Failure& failure) {
    damage = nameOf(pos) + " cannot be read: " + failure.what();
  }
  return {{generated()}, damage};
}

ChunkVersion Edits::read(ChunkPos pos) const {
  Fetched fetched = land->fetch(pos, versionOf(pos));
  if (fetched.damage) throw Failure{*fetched.damage};
  return fetched;
}

void Land::forEachSummary(std::span<const ChunkPos> saved, Grain grain,
                          const std::function<void(const EditSummary&)>& visit) const {
  for (std::size_t first = 0; first < saved.size(); first += kSummariesAtOnce) {
    const auto batch = saved.subspan(first, std::min(kSummariesAtOnce, saved.size() - first));
    const std::vector<Bytes> blobs = file_->summaries(batch, grain);
    for (std::size_t n = 0; n < batch.size(); ++n) {
      if (const auto stored = soundSummary(batch[n], blobs[n])) {
        visit(*stored);
      } else {
        const EditSummary rebuilt = rebuiltSummary(batch[n]);
        visit(grain == Grain::Fine ? rebuilt : rebuilt.coarsened());
      }
    }
  }
}

EditSummary Land::rebuiltSummary(ChunkPos pos) const {
  try {
    const Bytes blocks = file_->blocks(pos);
    const Chunk edited = decodeChunk(pos, blocks);
    EditSummary summary = EditSummary::between(pos, generator_.chunk(pos), edited);
    file_->offerSummary(pos, blocks, summary.encode(pos));
    return summary;
  } catch (const std::runtime_error&) {
    return {};  // The chunk's own damage is reported when it is fetched.
  }
}

void overlayEdits(const Edits& edits, const Grid& grid, std::span<SurfaceColumn> columns) {
  if (edits.chunks.empty()) return;
  EditOverlay overlay{grid};
  const bool fine = overlay.grain() == Grain::Fine;
  std::vector<ChunkPos> stored;
  for (const auto& [pos, version] : edits.chunks) {
    if (!version) {
      stored.push_back(pos);
    } else if (version->summary) {
      fine ? overlay.add(*version->summary) : overlay.add(version->summary->coarsened());
    } else if (version->record) {
      const SummaryRecord& blobs = version->record->summary;
      overlay.add(soundSummary(pos, fine ? blobs.fine : blobs.coarse).value_or(EditSummary{}));
    }
  }
  edits.land->forEachSummary(stored, overlay.grain(),
                             [&](const EditSummary& summary) { overlay.add(summary); });
  overlay.layOver(columns);
}

}  // namespace farfell
