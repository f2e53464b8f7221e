#include "formats/image_import.h"

#include <gtest/gtest.h>

#include <QImageReader>
#include <QTemporaryDir>
#include <cmath>
#include <fstream>
#include <map>
#include <set>

#include <glm/geometric.hpp>

#include "core/error.h"
#include "core/hash.h"
#include "formats/height_export.h"
#include "formats/image_files.h"
#include "formats/model_files.h"
#include "formats/picture_mosaic.h"

namespace farfell::images {
namespace {

using models::colours;

class Images : public testing::Test {
 protected:
  void SetUp() override { testing::internal::CaptureStderr(); }
  void TearDown() override { EXPECT_EQ(testing::internal::GetCapturedStderr(), ""); }

  /// The extension is wrong for most, and must not matter.
  std::filesystem::path put(const std::string& bytes, const char* name = "höhe.JPG") const {
    std::filesystem::path path = folder_.filePath(name).toStdString();
    std::ofstream{path, std::ios::binary} << bytes;
    return path;
  }
  LandPatch terrain(const std::string& bytes, const ImageOptions& options = {}) {
    return readTerrain(put(bytes), options, colours(), progress).at({}, 0);
  }
  Volume picture(const std::string& bytes, const ImageOptions& options = {}) {
    return readPicture(put(bytes), options, colours(), progress);
  }

  static testing::AssertionResult fails(auto&& work, std::string_view words) {
    try {
      work();
      return testing::AssertionFailure() << "it was read";
    } catch (const Failure& failure) {
      if (std::string_view{failure.what()}.find(words) != std::string::npos)
        return testing::AssertionSuccess();
      return testing::AssertionFailure() << failure.what();
    }
  }
  testing::AssertionResult refuses(const std::string& bytes, std::string_view words,
                                   const ImageOptions& options = {}) {
    return fails([&] { terrain(bytes, options); }, words);
  }

  static std::vector<int> topsOf(const LandPatch& patch) {
    std::vector<int> tops;
    for (int z = 0; z < patch.box().size().z; ++z)
      for (int x = 0; x < patch.box().size().x; ++x) tops.push_back(patch.topY({x, z}));
    return tops;
  }

  /// Different in every corner, from 0 to 127.
  static int tiltOf(int x, int y) { return 2 * x + 3 * y; }
  static int tilt(int x, int y, int /*channel*/ = 0) { return tiltOf(x, y); }
  static constexpr QSize kTilt{36, 20};
  static std::vector<int> tiltTops() {
    std::vector<int> tops;
    for (int y = 0; y < kTilt.height(); ++y)
      for (int x = 0; x < kTilt.width(); ++x) tops.push_back(tilt(x, y));
    return tops;
  }
  static QImage tiltImage(QImage::Format format) {
    return drawn(kTilt, format, [](int x, int y) {
      return QColor{tilt(x, y), tilt(x, y), tilt(x, y)};
    });
  }

  /// Red and green above blue and nothing.
  static QImage quarters() {
    const std::array<QColor, 4> all{Qt::red, Qt::green, Qt::blue, Qt::transparent};
    return drawn({2, 2}, QImage::Format_ARGB32, [&](int x, int y) { return all[2 * y + x]; });
  }
  const Block red = paintOf({255, 0, 0}), green = paintOf({0, 255, 0}), blue = paintOf({0, 0, 255});

  Progress progress;

 private:
  QTemporaryDir folder_;
};

TEST_F(Images, GiveTheSameLandHoweverGreyIsStored) {
  QImage indexed = tiltImage(QImage::Format_RGB32).convertToFormat(QImage::Format_Indexed8);
  const auto deep = [](int x, int y, int) { return 1000 + tilt(x, y); };
  const auto sunk = [](int x, int y, int) { return tilt(x, y) - 60; };
  const auto tiny = [](int x, int y, int) { return tilt(x, y) / 1000. - 0.05; };
  const auto veiled = [](int x, int y, int channel) { return channel == 1 ? 255 : tilt(x, y); };
  for (int n = 0; const std::string& file : {
                      saved(tiltImage(QImage::Format_Grayscale8), "png"),
                      saved(tiltImage(QImage::Format_RGBA64), "png"),
                      saved(tiltImage(QImage::Format_RGB32), "bmp"),
                      saved(tiltImage(QImage::Format_RGB32), "webp"),
                      saved(indexed, "png"),
                      saved(indexed, "bmp"),
                      saved(indexed, "tiff"),
                      tiff<std::uint8_t>(kTilt, {}, tilt),
                      tiff<std::uint8_t>(kTilt, {.channels = 2}, veiled),
                      tiff<std::uint8_t>(kTilt, {.channels = 3, .tiled = true}, tilt),
                      tiff<std::uint8_t>(kTilt, {.photometric = PHOTOMETRIC_MINISWHITE},
                                         [](int x, int y, int) { return 255 - tilt(x, y); }),
                      tiff<std::uint16_t>(kTilt, {.bigEndian = true}, deep),
                      tiff<std::uint16_t>(kTilt, {.channels = 3, .planar = true}, deep),
                      tiff<std::uint16_t>(kTilt, {.channels = 4, .tiled = true}, deep),
                      tiff<std::int16_t>(kTilt, {.format = SAMPLEFORMAT_INT, .tiled = true}, sunk),
                      tiff<std::int32_t>(kTilt, {.format = SAMPLEFORMAT_INT}, sunk),
                      tiff<float>(kTilt, {.format = SAMPLEFORMAT_IEEEFP, .tiled = true}, tiny),
                      tiff<float>(kTilt, {.format = SAMPLEFORMAT_IEEEFP, .channels = 3}, sunk),
                      tiff<double>(kTilt, {.format = SAMPLEFORMAT_IEEEFP, .bigEndian = true}, tiny),
                  }) {
    SCOPED_TRACE(n++);
    const LandPatch patch = terrain(file);
    EXPECT_EQ(topsOf(patch), tiltTops());
    EXPECT_TRUE(patch.samples().tops.empty());
    EXPECT_EQ(patch.samples().sea, 0);
    EXPECT_TRUE(isImage(put(file)));
  }
}

TEST_F(Images, KeepSixteenBits) {
  const std::string ramp = saved(grey16({256, 1}, [](int x, int) { return 1000 + x; }), "png");
  const std::vector<int> tops = topsOf(terrain(ramp, {.height = 200}));
  EXPECT_EQ(std::set(tops.begin(), tops.end()).size(), 200U);
  EXPECT_EQ(tops.back(), 199);
  EXPECT_EQ(terrain(ramp, {.height = 512}).box().max.y, 511);
  EXPECT_EQ(terrain(ramp, {.height = 1}).box().max.y, 0);
}

TEST_F(Images, StayFlatAtAnyWidth) {
  const std::string flat = saved(grey16({30, 30}, [](int, int) { return 777; }), "png");
  for (const int width : {1, 7, 30, 101})
    EXPECT_EQ(terrain(flat, {.width = width}).box().size(), BlockPos(width, 1, width));
  const std::string weave =
      saved(grey16({60, 60}, [](int x, int y) { return (x + y) % 3; }), "png");
  EXPECT_EQ(terrain(weave, {.width = 20}).box().size().y, 1);
}

TEST_F(Images, LayCellsWithNoDataAtTheLowestHeight) {
  const auto holed = [](double mark) {
    return [mark](int x, int y, int) { return x == 9 && y == 4 ? mark : tilt(x, y) + 300; };
  };
  std::vector<int> expected = tiltTops();
  expected[4 * kTilt.width() + 9] = 0;
  constexpr int kFloat = SAMPLEFORMAT_IEEEFP;
  for (int n = 0;
       const std::string& file : {
           tiff<float>(kTilt, {.format = kFloat}, holed(std::nan(""))),
           tiff<float>(kTilt, {.format = kFloat, .noData = "-3.40282e+38"}, holed(-3.4028234e38)),
           tiff<float>(kTilt, {.format = kFloat, .noData = "-1.1"}, holed(-1.1)),
           tiff<float>(kTilt, {.format = kFloat}, holed(-9999)),
           tiff<std::int16_t>(kTilt, {.format = SAMPLEFORMAT_INT}, holed(-32'768)),
           tiff<std::uint16_t>(kTilt, {.noData = "65535"}, holed(65'535)),
       })
    EXPECT_EQ(topsOf(terrain(file)), expected) << n++;
  EXPECT_TRUE(refuses(tiff<std::uint8_t>({4, 4}, {.noData = "0"}, [](int, int, int) { return 0; }),
                      "has no heights"));
}

TEST_F(Images, TurnTiffsAsQtDoes) {
  for (int orientation = 1; orientation <= 8; ++orientation)
    for (const int channels : {1, 3})
      for (const bool tiled : {false, true}) {
        const std::string file = tiff<std::uint8_t>(
            kTilt, {.channels = channels, .orientation = orientation, .tiled = tiled}, tilt);
        const std::string twin = tiff<std::uint8_t>(kTilt, {.orientation = orientation}, tilt);
        QImageReader reader{QString::fromStdString(put(twin))};
        reader.setAutoTransform(true);
        reader.setDecideFormatFromContent(true);
        const LandPatch expected = terrain(saved(reader.read(), "png"));
        EXPECT_EQ(terrain(file).samples(), expected.samples()) << orientation;
      }
}

TEST_F(Images, PutTheSeaOverALowBorderOrWhereTheyAreTold) {
  const auto hill = [](int x, int y) { return 40 * std::min({x, y, 20 - x, 20 - y}) + x; };
  const std::string island = saved(grey16({21, 21}, hill), "png");
  const LandPatch patch = terrain(island);
  EXPECT_EQ(patch.seaLevel(), patch.topY({20, 5}) + 2);
  EXPECT_NE(patch.topBlock({1, 5}), Block::Water);
  EXPECT_EQ(terrain(island, {.sea = 0}).samples().sea, 0);

  for (const int height : {3, 128, 500})
    for (const double sea : {0.5, 47., 200.}) {
      const LandPatch flooded = terrain(island, {.height = height, .sea = sea});
      EXPECT_EQ(flooded.box().size().y, height);
      for (int i = 0; i < 21 * 21; ++i)
        ASSERT_EQ(flooded.topBlock({i % 21, i / 21}) == Block::Water, hill(i % 21, i / 21) < sea);
    }
  EXPECT_TRUE(refuses(island, "samples from 0 to 410", {.sea = 30'000}));
  EXPECT_TRUE(refuses(island, "--sea", {.sea = std::nan("")}));
}

TEST_F(Images, RescaleTerrainSmoothlyAndPixelArtCrisply) {
  const std::string step = saved(grey16({4, 1}, [](int x, int) { return x / 2; }), "png");
  const LandPatch wide = terrain(step, {.width = 256});
  EXPECT_EQ(wide.box().size(), BlockPos(256, 128, 64));
  for (int x = 1; x < 256; ++x) {
    EXPECT_GE(wide.topY({x, 9}), wide.topY({x - 1, 9}));
    EXPECT_LE(wide.topY({x, 9}), wide.topY({x - 1, 9}) + 2);
  }

  const std::map<Block, int> expected{{red, 25}, {green, 25}, {blue, 25}, {Block::Void, 25}};
  std::map<Block, int> counts;
  const std::string art = saved(quarters(), "png");
  const Volume large = picture(art, {.width = 10, .palette = Palette::Paint});
  for (const Block block : large.cells()) ++counts[block];
  EXPECT_EQ(counts, expected);
  EXPECT_EQ(picture(art, {.width = 1, .palette = Palette::Paint}).cells()[0],
            paintOf({85, 85, 85}));
}

TEST_F(Images, ColourTerrainFromThemselvesOrFromAnother) {
  const std::string art = saved(quarters(), "png");
  EXPECT_EQ(terrain(art, {.palette = Palette::Paint}).samples().tops,
            (std::vector{red, green, blue, Block::Air}));
  EXPECT_EQ(topsOf(terrain(art, {.height = 12})), (std::vector{6, 11, 0, 0}));

  const std::string heights = saved(tiltImage(QImage::Format_Grayscale8), "png");
  const LandPatch patch = terrain(heights, {.colours = put(art, "art"), .palette = Palette::Paint});
  EXPECT_EQ(topsOf(patch), tiltTops());
  EXPECT_EQ(patch.coat({35, 0}), green);
  EXPECT_EQ(patch.coat({0, 19}), blue);
  EXPECT_TRUE(refuses(heights, "art is empty", {.colours = put("", "art")}));
}

TEST_F(Images, LieWithTheirTopNorthOrStandFacingSouth) {
  const std::string art = saved(quarters(), "png");
  const Volume flat = picture(art, {.palette = Palette::Paint});
  EXPECT_EQ(flat.size(), BlockPos(2, 1, 2));
  EXPECT_TRUE(std::ranges::equal(flat.cells(), std::array{red, green, blue, Block::Void}));
  const Volume upright = picture(art, {.upright = true, .palette = Palette::Paint});
  EXPECT_EQ(upright.size(), BlockPos(2, 2, 1));
  EXPECT_TRUE(std::ranges::equal(upright.cells(), std::array{blue, Block::Void, red, green}));

  const std::string tall = saved(grey16({300, 900}, tiltOf), "png");
  EXPECT_TRUE(fails([&] { picture(tall, {.upright = true}); }, "--width 170 or less"));
  EXPECT_EQ(picture(tall, {.width = 170, .upright = true}).size().y, 510);
}

TEST_F(Images, TakeTheNearestBlockAndDitherToTheTrueMean) {
  const auto colourAt = [](int x, int y) { return QColor::fromRgb(hashOf(4, x, y) & 0xffffff); };
  const Volume blocks = picture(saved(drawn({40, 40}, QImage::Format_RGB32, colourAt), "png"));
  const NearestBlock nearest{colours(), mosaicBlocks(), Face::Up};
  blocks.box().forEach([&](const BlockPos& pos) {
    const glm::vec3 wanted = Rgb::hex(colourAt(pos.x, pos.z).rgb()).unit();
    const auto miss = [&](const glm::vec3& its) {
      return std::sqrt(unlikeness(perceived(wanted), perceived(its)));
    };
    ASSERT_LT(miss(colours().top(blocks[pos], {})), miss(nearest(wanted).colour) + 0.015F);
  });

  const Rgb sky = Rgb::hex(0x7090b8);
  const std::string wash = saved(drawn({40, 40}, QImage::Format_RGB32,
                                       [&](int, int) {
                                         return QColor{sky.r, sky.g, sky.b};
                                       }),
                                 "png");
  const auto missOf = [&](const Volume& volume) {
    glm::vec3 sum{0};
    for (const Block block : volume.cells()) sum += colours().top(block, {});
    return glm::distance(sum / 1600.F, sky.unit());
  };
  EXPECT_LT(missOf(picture(wash, {.dither = true})), missOf(picture(wash)) / 2);
}

TEST_F(Images, AreMadeOnlyOfBlocksWithEvenTextures) {
  const BlockImages textures;
  EXPECT_GT(mosaicBlocks().size(), 70U);
  for (const Block block : mosaicBlocks()) {
    const auto& pixels = textures.frames(filledLayerOf(block, Face::Up)).front().pixels;
    float stray = 0;
    for (const glm::u8vec4& pixel : pixels)
      stray +=
          glm::distance(perceived(glm::vec3{pixel} / 255.F), perceived(colours().top(block, {})));
    EXPECT_LT(stray / static_cast<float>(pixels.size()), 0.06) << stateName(block);
  }
}

TEST_F(Images, AreRefusedByNameWhenCutShortAnywhere) {
  for (const std::string& file : {saved(tiltImage(QImage::Format_RGB32), "png"),
                                  saved(tiltImage(QImage::Format_RGB32), "jpeg"),
                                  saved(tiltImage(QImage::Format_RGB32), "bmp"),
                                  saved(tiltImage(QImage::Format_RGB32), "webp")})
    for (std::size_t size = file.size() - 1; size >= 18; size = size * 9 / 10)
      EXPECT_TRUE(refuses(file.substr(0, size), "höhe.JPG is cut short")) << size;
  const std::string dem = tiff<std::int16_t>(kTilt, {.format = SAMPLEFORMAT_INT}, tilt);
  for (std::size_t size = dem.size() - 8; size >= 4; size = size * 9 / 10)
    EXPECT_TRUE(refuses(dem.substr(0, size), "cut short")) << size;

  // The end of a thumbnail is not the end of the photo.
  const std::string jpeg = saved(tiltImage(QImage::Format_RGB32), "jpeg");
  const std::string photo =
      "\xFF\xD8\xFF\xE9" + models::big(std::ssize(jpeg) + 2, 2) + jpeg + jpeg.substr(2);
  EXPECT_EQ(terrain(photo + "a trailer").box().size().x, kTilt.width());
  EXPECT_TRUE(refuses(photo.substr(0, photo.size() - 20), "cut short"));
}

TEST_F(Images, AreRefusedWhenEmptyWrongOrDamaged) {
  EXPECT_TRUE(refuses("", "is empty"));
  for (const char* text : {"BMW owners' newsletter, spring", "GIF89a", "x"}) {
    EXPECT_TRUE(refuses(text, "is not a PNG, JPEG"));
    EXPECT_FALSE(isImage(put(text)));
  }
  std::string png = saved(tiltImage(QImage::Format_RGB32), "png");
  png[png.size() - 30] ^= 1;
  EXPECT_TRUE(refuses(png, "checksum"));
  for (const std::filesystem::path& path : {put("").parent_path(), put("") += ".absent"}) {
    EXPECT_TRUE(fails([&] { readPicture(path, {}, colours(), progress); }, "cannot be read"));
    EXPECT_FALSE(isImage(path));
  }
  EXPECT_TRUE(fails([&] { picture(saved(quarters().copy(1, 1, 1, 1), "png")); }, "transparent"));
}

TEST_F(Images, AreRefusedPastTheLimitFromTheirHeaders) {
  const auto claiming = [&](const char* format, const std::string& after, std::size_t skip,
                            const std::string& size) {
    std::string file = saved(tiltImage(QImage::Format_RGB32), format);
    return file.replace(file.find(after) + skip, size.size(), size);
  };
  for (const std::string& file :
       {claiming("png", "IHDR", 4, models::big(100'000, 4) + models::big(100'000, 4)),
        claiming("jpeg", "\xFF\xC0", 5, "\xF0\x01\xF0\x01"), claiming("bmp", "BM", 18, "\x01\x40"),
        tiff<std::uint8_t>({16'385, 1}, {}, tilt)})
    EXPECT_TRUE(refuses(file, "past the limit of 16384"));

  const std::string tall = saved(grey16({2, 8}, tiltOf), "png");
  EXPECT_TRUE(refuses(tall, "--width 4096 or less", {.width = 4097}));
  EXPECT_TRUE(refuses(tall, "--width is", {.width = 16'385}));
  EXPECT_TRUE(refuses(tall, "--width is", {.width = 0}));
  EXPECT_TRUE(refuses(tall, "--height is", {.height = 513}));
  progress.cancel();
  EXPECT_THROW(terrain(tall), Cancelled);
}

TEST_F(Images, ShowAThumbnailInWhichDimHeightsCanBeSeen) {
  const ImageGlance dim = glanceAtImage(put(saved(grey16(kTilt, tiltOf), "png")), 18, progress);
  EXPECT_EQ(dim.size, kTilt);
  EXPECT_TRUE(dim.grey);
  EXPECT_EQ(dim.thumbnail.size(), QSize(18, 10));
  EXPECT_EQ(dim.thumbnail.pixelColor(17, 9), Qt::white);
  const ImageGlance art = glanceAtImage(put(saved(quarters(), "png")), 2, progress);
  EXPECT_FALSE(art.grey);
  EXPECT_EQ(art.thumbnail, quarters());
}

TEST_F(Images, ComeBackFromAnExportedHeightMap) {
  const std::vector<std::int16_t> tops{-1, 0, 1, 127, 300, 511};
  const Bytes png = heightMapPng(3, 2, tops);
  EXPECT_EQ(QImage::fromData(png.data(), static_cast<int>(png.size())),
            grey16({3, 2}, [&](int x, int y) { return std::max<int>(tops[3 * y + x], 0) * 128; }));
  EXPECT_EQ(topsOf(terrain({png.begin(), png.end()}, {.height = 512})),
            (std::vector{0, 0, 1, 127, 300, 511}));
}

}  // namespace
}  // namespace farfell::images
