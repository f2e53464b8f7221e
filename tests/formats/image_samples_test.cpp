#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>

#include "formats/image_import.h"
#include "formats/image_raster.h"
#include "formats/model_files.h"

namespace farfell {
namespace {

/// Other people's files, in the folder that FARFELL_SAMPLES names.
class ImageSamples : public testing::Test {
 protected:
  void SetUp() override {
    if (std::getenv("FARFELL_SAMPLES") == nullptr) GTEST_SKIP() << "FARFELL_SAMPLES is not set";
  }

  static std::filesystem::path pathOf(const std::string& name) {
    return std::filesystem::path{std::getenv("FARFELL_SAMPLES")} / name;
  }

  /// Calls `check(path, raster, depth, rest)` for each line of expected.tsv whose size is right.
  void forEachIn(const std::string& folder, auto&& check) {
    std::ifstream table{pathOf(folder) / "expected.tsv"};
    std::string line;
    while (std::getline(table, line) && line.starts_with('#')) continue;
    ASSERT_TRUE(table.good());
    while (std::getline(table, line)) {
      SCOPED_TRACE(line);
      std::ranges::replace(line, ',', ' ');
      std::istringstream fields{line};
      std::string name, type;
      int width = 0, height = 0, depth = 0;
      fields >> name >> width >> height >> depth >> type;
      const Raster raster = readRaster(pathOf(folder) / name, progress);
      ASSERT_EQ(raster.size(), QSize(width, height));
      check(pathOf(folder) / name, raster, depth, fields);
    }
  }

  Progress progress;
};

TEST_F(ImageSamples, HeightMapsMatch) {
  forEachIn("heightmaps", [&](const auto& path, const Raster& raster, int, std::istream& fields) {
    double low = 0, high = 0;
    std::size_t levels = 0;
    fields >> low >> high >> levels;
    std::set<float> distinct;
    std::vector<float> row(raster.size().width());
    for (int y = 0; y < raster.size().height(); ++y) {
      raster.brightness(y, row);
      distinct.insert(row.begin(), row.end());
    }
    EXPECT_NEAR(*distinct.begin(), low, 1e-3);
    EXPECT_NEAR(*distinct.rbegin(), high, 1e-3);
    EXPECT_EQ(distinct.size(), levels);

    const LandPatch patch =
        readTerrain(path, {.height = 400}, models::colours(), progress).at({}, 0);
    EXPECT_TRUE(patch.samples().tops.empty());
    EXPECT_EQ(patch.samples().sea > 0, path.filename() == "heightmap.bmp");
    for (const int z : {0, patch.box().max.z})
      for (const int x : {0, patch.box().max.x}) {
        double corner = 0;
        fields >> corner;
        EXPECT_NEAR(patch.topY({x, z}), (corner - low) / (high - low) * 399, 0.501);
      }
  });
}

TEST_F(ImageSamples, PicturesMatch) {
  forEachIn("images", [&](const auto& path, const Raster& raster, int depth, std::istream& fields) {
    int low = 0, high = 0, clear = 0, veiled = 0;
    fields >> low >> high >> clear >> veiled;
    const auto [width, height] = raster.size();
    const Volume blocks = readPicture(path, {}, models::colours(), progress);
    EXPECT_GE(width * height - blocks.count(), clear);
    EXPECT_LE(width * height - blocks.count(), clear + veiled);

    std::set<int> greys;
    std::array<double, 4> quarters{};
    std::vector<glm::vec4> row(width);
    for (int y = 0; y < height; ++y) {
      raster.colours(y, row);
      for (int x = 0; x < width; ++x) {
        const int white = depth == 16 ? 65'535 : 255;
        const glm::ivec4 pixel{row[x] * static_cast<float>(white) + 0.5F};
        const int grey = (11 * pixel.r + 16 * pixel.g + 5 * pixel.b) / 32;
        greys.insert(grey);
        quarters[2 * y / height * 2 + 2 * x / width] += 4. * grey / (width * height);
        if (pixel.a < white) --(pixel.a == 0 ? clear : veiled);
      }
    }
    EXPECT_EQ(*greys.begin(), low);
    // Qt blacks out the transparent level of a shallow grey PNG, where it can never be seen.
    EXPECT_EQ(*greys.rbegin(), path.filename() == "tbbn0g04.png" ? 238 : high);
    EXPECT_EQ(std::pair(clear, veiled), std::pair(0, 0));
    for (std::string word; fields >> word && word != "BR";) continue;
    for (double mean = 0; const double quarter : quarters) {
      if (!(fields >> mean)) break;
      EXPECT_NEAR(quarter, mean, 1.5);
    }
  });
}

}  // namespace
}  // namespace farfell
