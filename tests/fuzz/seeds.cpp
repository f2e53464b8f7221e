// fuzz_seeds FOLDER: writes the files that the fuzzers start from into a folder for each.

#include <zlib.h>

#include <array>
#include <filesystem>
#include <fstream>

#include "formats/image_files.h"
#include "formats/model.h"
#include "formats/nbt.h"

namespace farfell {
namespace {

using File = std::vector<std::uint8_t>;

void save(const std::filesystem::path& path, const File& file) {
  create_directories(path.parent_path());
  std::ofstream{path, std::ios::binary} << textOf(file);
}

/// And unpacked too, as nearly every change to a gzip file only breaks its wrapping.
void saveBothWays(const std::filesystem::path& path, const File& zipped) {
  save(path.string() + ".gz", zipped);
  gzFile source = gzopen((path.string() + ".gz").c_str(), "rb");
  File plain(1 << 16);
  plain.resize(gzread(source, plain.data(), static_cast<unsigned>(plain.size())));
  gzclose(source);
  save(path, plain);
}

Volume rowOfBlocks(std::initializer_list<std::string_view> states, int width) {
  Volume blocks{{width, 1, 2}, Block::Air};
  for (int n = 0; const std::string_view state : states)
    blocks[{n++ * (width - 1) / static_cast<int>(states.size() - 1), 0, 1}] = *blockNamed(state);
  return blocks;
}

File litematic(std::string_view name, std::string_view property, std::string_view value) {
  NbtWriter nbt;
  const auto vector = [&](std::string_view field, const BlockPos& pos) {
    nbt.field(Tag::Compound, field);
    for (int axis = 0; axis < 3; ++axis) nbt.intField(std::array{"x", "y", "z"}[axis], pos[axis]);
    nbt.end();
  };
  nbt.field(Tag::Compound, "");
  nbt.field(Tag::Compound, "Regions");
  for (const int side : {2, -2}) {
    nbt.field(Tag::Compound, "region");
    vector("Position", {side, 0, 0});
    vector("Size", {side, 2, 2});
    nbt.field(Tag::LongArray, "BlockStates");
    nbt.put(1, 4);
    nbt.put(0x1441, 8);
    nbt.field(Tag::List, "BlockStatePalette");
    nbt.put(static_cast<int>(Tag::Compound), 1);
    nbt.put(2, 4);
    for (const std::string_view kind : {std::string_view{"minecraft:air"}, name}) {
      nbt.field(Tag::String, "Name");
      nbt.put(kind);
      nbt.field(Tag::Compound, "Properties");
      nbt.field(Tag::String, property);
      nbt.put(value);
      nbt.end();
      nbt.end();
    }
    nbt.end();
  }
  nbt.end();
  nbt.end();
  return nbt.finish();
}

void saveImages(const std::filesystem::path& folder) {
  using namespace images;
  constexpr QSize kSize{5, 7};
  const auto sample = [](int x, int y, auto...) { return 9 * x + y; };
  const QImage grey = grey16(kSize, sample);
  for (int n = 0;
       const std::string& file :
       {saved(grey, "png"), saved(grey, "jpeg"), saved(grey, "bmp"), saved(grey, "webp"),
        saved(grey.convertToFormat(QImage::Format_Mono), "tiff"), saved(grey, "tiff"),
        tiff<std::uint8_t>(kSize, {.channels = 3}, sample),
        tiff<std::uint16_t>(kSize, {.channels = 4, .planar = true}, sample),
        tiff<float>(kSize, {.format = SAMPLEFORMAT_IEEEFP, .tiled = true, .noData = "9"}, sample)})
    save(folder / std::to_string(n++), {file.begin(), file.end()});
}

void saveSeeds(const std::filesystem::path& folder) {
  saveImages(folder / "image");
  const BlockColours colours;
  Progress progress;
  const auto shared = {std::string_view{"oak_stairs[facing=east]"}, {"water[level=3]"}, {"torch"}};
  const auto own = {std::string_view{"paint[colour=#ff8400]"}, {"ash_slab[half=top]"}};
  save(folder / "vox/small", writeVox(rowOfBlocks(own, 3), colours, progress));
  save(folder / "vox/long", writeVox(rowOfBlocks(shared, 520), colours, progress));
  saveBothWays(folder / "nbt/shared", writeSchem(rowOfBlocks(shared, 3), colours, progress));
  saveBothWays(folder / "nbt/own", writeSchem(rowOfBlocks(own, 2), colours, progress));
  for (const auto& [name, property, value] :
       std::initializer_list<std::array<const char*, 3>>{{"lever", "face", "ceiling"},
                                                         {"snow", "layers", "4"},
                                                         {"potted_poppy", "lit", "false"},
                                                         {"end_rod", "facing", "down"},
                                                         {"redstone_wall_torch", "lit", "false"},
                                                         {"mod:step", "type", "double"}})
    saveBothWays(folder / "nbt" / name, litematic(name, property, value));
}

}  // namespace
}  // namespace farfell

int main(int count, char** arguments) {
  if (count != 2) return 2;
  farfell::saveSeeds(arguments[1]);
}
