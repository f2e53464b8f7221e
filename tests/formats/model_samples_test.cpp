#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "formats/likeness.h"
#include "formats/model_files.h"
#include "formats/vox_scene.h"

namespace farfell::models {
namespace {

/// Other people's files, in the folder that FARFELL_SAMPLES names.
class ModelSamples : public testing::Test {
 protected:
  /// A line of expected.tsv by column, with the file's bytes as `content`.
  using Sample = std::map<std::string, std::string>;

  void SetUp() override {
    if (std::getenv("FARFELL_SAMPLES") == nullptr) GTEST_SKIP() << "FARFELL_SAMPLES is not set";
  }

  static std::vector<Sample> samplesIn(const char* name) {
    const auto folder = std::filesystem::path{std::getenv("FARFELL_SAMPLES")} / name;
    std::ifstream table{folder / "expected.tsv"};
    std::string heading;
    while (std::getline(table, heading) && heading.starts_with('#')) continue;
    std::vector<Sample> samples;
    for (std::string line; std::getline(table, line);) {
      Sample& sample = samples.emplace_back();
      const std::vector<std::string_view> values = split(line, '\t');
      for (const std::string_view column : split(heading, '\t'))
        sample.emplace(column, values.at(sample.size()));
      std::ostringstream content;
      content << std::ifstream{folder / sample["file"], std::ios::binary}.rdbuf();
      sample["content"] = content.str();
    }
    EXPECT_FALSE(samples.empty());
    return samples;
  }

  static BlockPos sizeOf(Sample& sample) {
    return {std::stoi(sample["size_x"]), std::stoi(sample["size_y"]), std::stoi(sample["size_z"])};
  }
};

TEST_F(ModelSamples, VoxScenesMatch) {
  for (Sample& sample : samplesIn("vox")) {
    SCOPED_TRACE(sample["file"]);
    if (sample["solid"] == "0") {
      EXPECT_TRUE(refuses(sample["content"], "is empty"));
      continue;
    }
    const Volume blocks = read(sample["content"]).blocks;
    EXPECT_EQ(BlockPos(blocks.size().x, blocks.size().z, blocks.size().y), sizeOf(sample));
    EXPECT_EQ(blocks.count(), std::stoi(sample["solid"]));

    // Paint merges close colours, so these are counted by index.
    const VoxScene scene{bytesOf(sample["content"])};
    VoxScene::Blocks indices{};
    for (int n = 0; n < 256; ++n) indices[n] = static_cast<Block>(indexOf(Block::Paint) + n);
    Progress progress;
    const Volume indexed = scene.build(indices, progress);
    std::array<int, 256> counts{};
    for (const Block block : indexed.cells())
      if (isPaint(block)) ++counts[indexOf(block) & 255];
    const auto top = std::ranges::max_element(counts) - counts.begin();
    EXPECT_EQ(256 - std::ranges::count(counts, 0), std::stoi(sample["distinct_indices"]));
    EXPECT_EQ(top, std::stoi(sample["top_index"]));
    EXPECT_EQ(scene.colours()[top], Rgb::hex(std::stoi(sample["top_rgb"], nullptr, 16)));
  }
}

TEST_F(ModelSamples, SchematicsMatch) {
  for (Sample& sample : samplesIn("schem")) {
    SCOPED_TRACE(sample["file"]);
    if (sample["version"] == "mcedit") {
      EXPECT_TRUE(refuses(sample["content"], "MCEdit"));
      continue;
    }
    const ImportedModel model = read(sample["content"]);
    EXPECT_EQ(model.blocks.size(), sizeOf(sample));
    EXPECT_EQ(model.blocks.count(), std::stoi(sample["solid"]));

    BlockBox tight{model.blocks.size(), BlockPos{0}};
    BlockPos last{0};
    model.blocks.box().forEach([&](const BlockPos& pos) {
      if (model.blocks[pos] == Block::Air) return;
      tight = tight.with({pos, pos});
      last = pos;
    });
    const auto spelt = [](const BlockPos& pos, char between) {
      return std::to_string(pos.x) + between + std::to_string(pos.y) + between +
             std::to_string(pos.z);
    };
    EXPECT_EQ(spelt(tight.size(), 'x'), sample["tight_box"]);
    const std::string theirs = sample["last_solid"].substr(sample["last_solid"].find(':') + 1);
    EXPECT_EQ(spelt(last, ',') + "=minecraft:" + theirs, sample["last_solid"]);
    EXPECT_EQ(typeOf(model.blocks[last]).name,
              model.substituted.contains(theirs) ? model.substituted.at(theirs) : theirs);
  }
}

/// Stand-ins merge with the file's own kinds, and differ by state, so with any, these are bounds.
TEST_F(ModelSamples, SchematicsHaveTheirKindsInTheirNumbers) {
  for (Sample& sample : samplesIn("schem")) {
    SCOPED_TRACE(sample["file"]);
    if (sample["version"] == "mcedit") continue;
    const auto [blocks, substituted] = read(sample["content"]);
    std::map<std::string_view, int> counts;
    for (const Block block : blocks.cells())
      if (block != Block::Air) ++counts[typeOf(block).name];
    std::set<std::string_view> standIns;
    for (const auto& [theirs, ours] : substituted) standIns.insert(ours);

    const std::size_t distinct = std::stoul(sample["distinct_blocks"]);
    EXPECT_GE(counts.size() + substituted.size(), distinct);
    EXPECT_TRUE(counts.size() == distinct || !substituted.empty()) << counts.size();

    const std::vector<std::string_view> top = split(split(sample["top_block"], ':').at(1), '=');
    const auto standIn = substituted.find(std::string{top.at(0)});
    const std::string_view kind = standIn == substituted.end() ? top.at(0) : standIn->second;
    const int count = std::stoi(std::string{top.at(1)});
    EXPECT_GE(counts[kind], count);
    EXPECT_TRUE(counts[kind] == count || standIns.contains(kind)) << counts[kind];
  }
}

}  // namespace
}  // namespace farfell::models
