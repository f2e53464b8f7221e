#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include <glm/geometric.hpp>

#include "formats/model_files.h"

namespace farfell::models {
namespace {

using namespace std::string_literals;
using Attributes = std::map<std::string, std::string>;

std::string numbers(std::initializer_list<std::int64_t> values) {
  std::string spelt;
  for (const std::int64_t value : values) {
    const std::string bytes = big(value, 4);
    spelt.append(bytes.rbegin(), bytes.rend());
  }
  return spelt;
}
std::string chunk(const std::string& id, const std::string& content) {
  return id + numbers({std::ssize(content), 0}) + content;
}
std::string file(const std::string& chunks) {
  return "VOX " + numbers({150}) + "MAIN" + numbers({0, std::ssize(chunks)}) + chunks;
}
std::string model(const BlockPos& size, const std::string& voxels) {
  return chunk("SIZE", numbers({size.x, size.y, size.z})) +
         chunk("XYZI", numbers({std::ssize(voxels) / 4}) + voxels);
}
std::string dictionary(const Attributes& attributes = {}) {
  std::string spelt = numbers({std::ssize(attributes)});
  for (const auto& [key, value] : attributes)
    for (const std::string& text : {key, value}) spelt += numbers({std::ssize(text)}) + text;
  return spelt;
}
std::string transform(int id, int child, const Attributes& frame, const Attributes& own = {},
                      int layer = 0) {
  return chunk(
      "nTRN", numbers({id}) + dictionary(own) + numbers({child, -1, layer, 1}) + dictionary(frame));
}
std::string group(int id, std::initializer_list<std::int64_t> children) {
  return chunk("nGRP",
               numbers({id}) + dictionary() + numbers({std::ssize(children)}) + numbers(children));
}
std::string shape(int id, int part) {
  return chunk("nSHP", numbers({id}) + dictionary() + numbers({1, part}) + dictionary());
}

const Block kWhite = paintOf(Rgb::hex(0xffffff));
const Block kRed = paintOf(Rgb::hex(0xee0000));
const Block kGreen = paintOf(Rgb::hex(0x00ee00));
const Block kBlue = paintOf(Rgb::hex(0x0000ee));
/// White at the origin; red along X, green along Y and blue along Z.
const std::string kAxes = model({2, 2, 2}, "\0\0\0\1\1\0\0\xd8\0\1\0\xe2\0\0\1\xec"s);
const std::string kDot = model({1, 1, 1}, "\0\0\0\1"s);

TEST(VoxScene, StandsZUpWithoutMirroring) {
  Volume expected{{2, 2, 2}};
  expected[{0, 0, 1}] = kWhite;
  expected[{1, 0, 1}] = kRed;
  expected[{0, 0, 0}] = kGreen;
  expected[{0, 1, 1}] = kBlue;
  EXPECT_EQ(read(file(kAxes)).blocks, expected);
  EXPECT_EQ(read(file(chunk("PACK", numbers({2})) + kAxes + chunk("NEWS", "?") + kDot)).blocks,
            expected);
}

TEST(VoxScene, CountsColoursFromOneAndCropsEmptySpace) {
  std::string entries(1024, '\0');
  entries.replace(4, 3, "\xff\x84\x21");
  const std::string saved = file(model({9, 9, 9}, "\4\5\6\2\0\0\0\0"s) + chunk("RGBA", entries));
  EXPECT_EQ(read(saved).blocks, Volume({1, 1, 1}, paintOf(Rgb::hex(0xff8421))));
  const Block block = read(saved, Palette::Blocks).blocks.at({0, 0, 0});
  EXPECT_FALSE(isPaint(block));
  EXPECT_LT(glm::distance(colours().side(block, {}), Rgb::hex(0xff8421).unit()), 0.2);
}

TEST(VoxScene, ComposesTurnsMirrorsAndShiftsFromTheRoot) {
  // The inner node mirrors X and moves 10 along it; the outer takes X to Y and Y to -X.
  const Volume blocks =
      read(file(kAxes + kDot + group(0, {1, 4}) + transform(1, 2, {{"_r", "17"}}) +
                transform(2, 3, {{"_r", "20"}, {"_t", "10 0 0"}}) + shape(3, 0) + shape(4, 1)))
          .blocks;
  ASSERT_EQ(blocks.size(), BlockPos(2, 2, 11));
  EXPECT_EQ(blocks.at({1, 1, 10}), kWhite);
  EXPECT_EQ(blocks.at({1, 0, 0}), kWhite);
  EXPECT_EQ(blocks.at({1, 0, 1}), kRed);
  EXPECT_EQ(blocks.at({0, 0, 0}), kGreen);
  EXPECT_EQ(blocks.at({1, 1, 0}), kBlue);
}

TEST(VoxScene, LeavesOutWhatANodeOrLayerAboveHides) {
  const Attributes hidden{{"_hidden", "1"}};
  const std::string saved =
      file(kDot + group(0, {1, 2, 3}) + transform(1, 4, {}) +
           transform(2, 4, {{"_t", "5 0 0"}}, hidden) + transform(3, 4, {{"_t", "0 5 0"}}, {}, 7) +
           group(4, {5}) + shape(5, 0) + chunk("LAYR", numbers({7}) + dictionary(hidden)));
  EXPECT_EQ(read(saved).blocks, Volume({1, 1, 1}, kWhite));
}

TEST(VoxScene, ShowsTheFirstFrame) {
  const std::string frames =
      numbers({2, 0}) + dictionary({{"_f", "4"}}) + numbers({1}) + dictionary({{"_f", "0"}});
  EXPECT_EQ(read(file(kAxes + kDot + chunk("nSHP", numbers({0}) + dictionary() + frames))).blocks,
            Volume({1, 1, 1}, kWhite));
}

TEST(VoxScene, RefusesBombsAndCycles) {
  const auto doubled = [](int times) {
    std::string groups;
    for (int n = 0; n < times; ++n) groups += group(n, {n + 1, n + 1});
    return groups + shape(times, 0);
  };
  EXPECT_TRUE(refuses(file(kDot + doubled(60)), "more than a million objects"));
  EXPECT_TRUE(
      refuses(file(model({2, 2, 2}, std::string(40'000, '\1')) + doubled(17)), "million voxels"));
  EXPECT_TRUE(refuses(file(kDot + doubled(300)), "nest too deeply"));
  EXPECT_TRUE(refuses(file(kDot + group(0, {1}) + transform(1, 0, {})), "contains itself"));
  const auto apart = [](const std::string& shift) {
    return file(kDot + group(0, {1, 2}) + transform(1, 2, {{"_t", shift}}) + shape(2, 0));
  };
  EXPECT_TRUE(refuses(apart("2147483647 -2147483648 0"), "past the limit"));
  EXPECT_TRUE(refuses(apart("0 0 512"), "513 blocks tall"));
}

TEST(VoxScene, RefusesWhatIsShortDamagedOrEmpty) {
  const std::string whole = file(kAxes + transform(0, 1, {}) + shape(1, 0));
  for (std::size_t length = 4; length < whole.size(); ++length)
    EXPECT_TRUE(refuses(whole.substr(0, length), "cut short")) << length;
  EXPECT_TRUE(refuses(file(chunk("XYZI", numbers({-1}))), "shorter than its content"));
  EXPECT_TRUE(refuses(file(kDot + shape(0, 1)), "a model is missing"));
  EXPECT_TRUE(refuses(file(kDot + group(0, {9})), "scene is missing"));
  EXPECT_TRUE(refuses(file(transform(0, 1, {{"_r", "0"}})), "rotation"));
  EXPECT_TRUE(refuses(file(""), "no visible voxels"));
}

}  // namespace
}  // namespace farfell::models
