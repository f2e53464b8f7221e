#include "save/chunk_codec.h"

#include "save/blob.h"

namespace farfell {
namespace {

using Blocks = std::span<Block, kSectionVolume>;

void forEachChannel(auto& corners, auto&& visit) {
  for (auto& tints : corners)
    for (auto* colour : {&tints.grass, &tints.foliage, &tints.water})
      for (auto* channel : {&colour->r, &colour->g, &colour->b}) visit(*channel);
}

/// Calls `visit` with room for a section's indices, in the narrowest type that its palette allows.
void withIndices(std::size_t paletteSize, auto&& visit) {
  if (paletteSize > 256) return visit(std::vector<std::uint16_t>(kSectionVolume));
  visit(std::vector<std::uint8_t>(kSectionVolume));
}

void put(BlobWriter& blob, const Section& section) {
  const std::span<const Block> palette = section.palette();
  blob.put(static_cast<std::uint16_t>(palette.size()));
  for (const Block block : palette) blob.put(block);
  if (palette.size() == 1) return;

  std::array<std::uint16_t, kSectionVolume> wide;
  section.unpackIndices(wide);
  withIndices(palette.size(), [&]<typename Index>(std::vector<Index> indices) {
    std::ranges::transform(wide, indices.begin(), [](int n) { return static_cast<Index>(n); });
    blob.put(std::span<const Index>{indices});
  });
}

void get(BlobReader& blob, Blocks blocks) {
  std::vector<Block> palette(blob.next<std::uint16_t>());
  for (Block& block : palette) blob.get(block);
  if (palette.size() == 1) return std::fill(blocks.begin(), blocks.end(), palette.front());

  withIndices(palette.size(), [&](auto indices) {
    blob.get(std::span{indices});
    requireSound(std::ranges::max(indices) < palette.size());
    std::ranges::transform(indices, blocks.begin(), [&](auto index) { return palette[index]; });
  });
}

}  // namespace

Bytes encodeChunk(ChunkPos pos, const Chunk& chunk) {
  BlobWriter blob{pos};
  forEachChannel(chunk.tints(), [&](std::uint8_t channel) { blob.put(channel); });
  blob.put(static_cast<std::uint8_t>(chunk.sections().size()));
  for (const Section& section : chunk.sections()) put(blob, section);
  return blob.sealed();
}

Chunk decodeChunk(ChunkPos pos, const Bytes& sealed) {
  BlobReader blob{pos, sealed};
  Chunk::CornerTints tints;
  forEachChannel(tints, [&](std::uint8_t& channel) { blob.get(channel); });
  const int sections = blob.next<std::uint8_t>();
  requireSound(sections <= kSectionCount);
  std::vector<Block> blocks(sections * kSectionVolume);
  for (int n = 0; n < sections; ++n) get(blob, Blocks{&blocks[n * kSectionVolume], kSectionVolume});
  requireSound(blob.atEnd());
  return {blocks, tints};
}

}  // namespace farfell
