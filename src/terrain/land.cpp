#include "terrain/land.h"

#include "save/blob.h"
#include "save/chunk_codec.h"
#include "save/world_file.h"

namespace farfell {
namespace {

/// Summaries are read this many at a time, so that nobody waits long for the file.
constexpr std::size_t kBatch = 128;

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

Fetched Land::fetchSaved(ChunkPos pos) const {
  std::string damage;
  try {
    Fetched fetched{decodeChunk(pos, file_->blocks(pos))};
    forEachSummary({&pos, 1}, Grain::Fine, [&](const EditSummary& summary) {
      fetched.summary = std::make_shared<const EditSummary>(summary);
    });
    return fetched;
  } catch (const BadBlob& bad) {
    damage = nameOf(pos) + " in " + file_->path().string() + " " + bad.what();
  } catch (const Failure& failure) {
    damage = nameOf(pos) + " cannot be read: " + failure.what();
  }
  return {generator_.chunk(pos), nullptr, damage};
}

void Land::forEachSummary(std::span<const ChunkPos> saved, Grain grain,
                          const std::function<void(const EditSummary&)>& visit) const {
  for (std::size_t first = 0; first < saved.size(); first += kBatch) {
    const auto batch = saved.subspan(first, std::min(kBatch, saved.size() - first));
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
  if (edits.empty()) return;
  EditOverlay overlay{grid};
  for (const auto& summary : edits.held)
    overlay.grain() == Grain::Fine ? overlay.add(*summary) : overlay.add(summary->coarsened());
  edits.land->forEachSummary(edits.stored, overlay.grain(),
                             [&](const EditSummary& summary) { overlay.add(summary); });
  overlay.layOver(columns);
}

}  // namespace farfell
