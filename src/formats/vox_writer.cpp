#include <algorithm>
#include <iterator>
#include <utility>

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec4.hpp>

#include "core/error.h"
#include "formats/model.h"
#include "formats/quantise.h"

namespace farfell {
namespace {

/// A voxel's coordinates are bytes.
constexpr int kLongestSide = 256;
constexpr int kMostColours = 255;
/// At four bytes each, these stay within the signed 32-bit length of the main chunk.
constexpr std::int64_t kMostVoxels = 500'000'000;

class ChunkWriter {
 public:
  void put(std::string_view text) { std::ranges::copy(text, std::back_inserter(bytes_)); }
  void putBytes(const glm::ivec4& values) {
    for (int n = 0; n < 4; ++n) bytes_.push_back(static_cast<std::uint8_t>(values[n]));
  }
  void put(std::initializer_list<int> numbers) {
    for (const int number : numbers) putBytes(number >> glm::ivec4{0, 8, 16, 24});
  }
  void putString(std::string_view text) {
    put({static_cast<int>(text.size())});
    put(text);
  }

  /// Writes the chunk's content, and then goes back to give its length.
  void chunk(std::string_view id, auto&& writeContent) {
    put(id);
    put({0, 0});
    const std::size_t start = bytes_.size();
    writeContent();
    // All that the main chunk holds counts as its children.
    const std::size_t field = start - (id == "MAIN" ? 4 : 8);
    for (int n = 0; n < 4; ++n)
      bytes_[field + n] = static_cast<std::uint8_t>((bytes_.size() - start) >> 8 * n);
  }

  std::vector<std::uint8_t> finish() { return std::move(bytes_); }

 private:
  std::vector<std::uint8_t> bytes_;
};

struct VoxPalette {
  std::vector<Rgb> colours;
  /// By block. Air and void have 0.
  std::vector<std::uint8_t> indices = std::vector<std::uint8_t>(1 << 16);
};

Rgb colourOf(Block block, const BlockColours& colours) {
  if (isPaint(block)) return colourOfPaint(block);
  // Grass is known by its top, and a log by its bark.
  const Block kind = kindOf(block);
  return Rgb::of(typeOf(kind).overlay.empty() ? colours.side(kind, {}) : colours.top(kind, {}));
}

VoxPalette paletteOf(const Volume& blocks, const BlockColours& colours) {
  VoxPalette palette;
  std::vector<std::int64_t> counts(palette.indices.size());
  for (const Block block : blocks.cells()) ++counts[indexOf(block)];
  std::vector<Block> used;
  std::vector<ColourUse> uses;
  for (std::size_t n = 0; n < counts.size(); ++n) {
    const auto block = static_cast<Block>(n);
    if (counts[n] == 0 || formOf(block) == Form::None) continue;
    used.push_back(block);
    uses.push_back({colourOf(block, colours), counts[n]});
  }
  const Quantised quantised = quantise(uses, kMostColours);
  palette.colours = quantised.palette;
  for (std::size_t n = 0; n < used.size(); ++n)
    palette.indices[indexOf(used[n])] = static_cast<std::uint8_t>(quantised.entries[n] + 1);
  return palette;
}

/// Writes the blocks in a box as one model, if there are any.
bool putModel(ChunkWriter& out, const Volume& blocks, const BlockBox& box,
              const VoxPalette& palette) {
  std::vector<glm::u8vec4> voxels;
  box.forEach([&](const BlockPos& pos) {
    if (const int index = palette.indices[indexOf(blocks[pos])]; index != 0)
      voxels.emplace_back(pos.x - box.min.x, box.max.z - pos.z, pos.y - box.min.y, index);
  });
  if (voxels.empty()) return false;
  out.chunk("SIZE", [&] { out.put({box.size().x, box.size().z, box.size().y}); });
  out.chunk("XYZI", [&] {
    out.put({static_cast<int>(voxels.size())});
    for (const glm::u8vec4& voxel : voxels) out.putBytes(voxel);
  });
  return true;
}

/// A transform at the root, a group, and under it a transform and a shape for each model.
void putScene(ChunkWriter& out, const std::vector<BlockBox>& boxes, const BlockPos& size) {
  constexpr int kNoAttributes = 0;
  constexpr int kReserved = -1;
  constexpr int kNoLayer = -1;
  const int count = static_cast<int>(boxes.size());
  const auto nodeOf = [](int model) { return 2 + 2 * model; };
  out.chunk("nTRN", [&] { out.put({0, kNoAttributes, 1, kReserved, kNoLayer, 1, kNoAttributes}); });
  out.chunk("nGRP", [&] {
    out.put({1, kNoAttributes, count});
    for (int model = 0; model < count; ++model) out.put({nodeOf(model)});
  });
  for (int model = 0; model < count; ++model) {
    // A model is placed by its middle. The whole stands on the origin, with north along +Y.
    const BlockBox& box = boxes[model];
    const BlockPos half = box.size() / 2;
    out.chunk("nTRN", [&] {
      out.put({nodeOf(model), kNoAttributes, nodeOf(model) + 1, kReserved, 0, 1, 1});
      out.putString("_t");
      out.putString(std::to_string(box.min.x + half.x - size.x / 2) + " " +
                    std::to_string(size.z / 2 - 1 - box.max.z + half.z) + " " +
                    std::to_string(box.min.y + half.y));
    });
    out.chunk("nSHP", [&] {
      out.put({nodeOf(model) + 1, kNoAttributes, 1, model, kNoAttributes});
    });
  }
  out.chunk("LAYR", [&] { out.put({0, kNoAttributes, kReserved}); });
}

}  // namespace

std::vector<std::uint8_t> writeVox(const Volume& blocks, const BlockColours& colours,
                                   Progress& progress) {
  const std::int64_t count = blocks.count();
  if (count == 0) throw Failure{"would be empty; select some blocks"};
  if (count > kMostVoxels) throw Failure{"would pass the 2 GiB that a .vox holds; select less"};

  VoxPalette palette = paletteOf(blocks, colours);
  palette.colours.resize(kMostColours + 1, Rgb::hex(0));
  const BlockBox tiles{BlockPos{0}, (blocks.size() - 1) / kLongestSide};
  progress.expect(tiles.volume());
  ChunkWriter out;
  out.put("VOX ");
  out.put({150});
  out.chunk("MAIN", [&] {
    std::vector<BlockBox> boxes;
    tiles.forEach([&](const BlockPos& tile) {
      const BlockBox box =
          BlockBox{tile * kLongestSide, (tile + 1) * kLongestSide - 1}.within(blocks.box());
      if (putModel(out, blocks, box, palette)) boxes.push_back(box);
      progress.advance();
    });
    putScene(out, boxes, blocks.size());
    out.chunk("RGBA", [&] {
      for (const Rgb colour : palette.colours) out.putBytes({colour.r, colour.g, colour.b, 255});
    });
  });
  return out.finish();
}

}  // namespace farfell
