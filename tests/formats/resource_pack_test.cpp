#include "formats/resource_pack.h"

#include <gtest/gtest.h>
#include <zip.h>

#include <QBuffer>
#include <QColor>
#include <QFile>
#include <QtEndian>
#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <set>

#include "render/block_images.h"
#include "save/scratch.h"
#include "support/blocks.h"

namespace farfell {
namespace {

using Path = std::filesystem::path;
using Files = std::map<std::string, QByteArray>;

const std::string kBlocks = "assets/minecraft/textures/block/";
constexpr glm::u8vec3 kRed{200, 0, 0};

QImage plain(int width, int height, QColor colour = {200, 0, 0}) {
  QImage image{width, height, QImage::Format_ARGB32};
  image.fill(colour);
  return image;
}

/// Each frame's number is its level of red.
QImage numbered(int side, int frames) {
  QImage image = plain(side, side * frames);
  for (int n = 0; n < side * side * frames; ++n)
    image.setPixel(n % side, n / side, qRgb(n / (side * side) % 256, 0, 0));
  return image;
}

QByteArray png(const QImage& image) {
  QBuffer file;
  image.save(&file, "PNG");
  return file.data();
}

std::vector<int> numbersIn(const Footage& film) {
  std::vector<int> numbers(film.frames.size());
  std::ranges::transform(film.frames, numbers.begin(),
                         [](const QImage& frame) { return qRed(frame.pixel(0, 0)); });
  return numbers;
}

const Picture& pictureOf(const BlockImages& images, Block block, Face face = Face::Up) {
  return images.frames(layerOf(block, face)).front();
}

glm::u8vec3 cornerOf(const BlockImages& images, Block block) {
  return pictureOf(images, block).pixels.front();
}

class Packs : public Scratch {
 protected:
  Path unpacked(const Files& files) {
    Path root = folder / ("pack " + std::to_string(fileCount()));
    for (const auto& [name, bytes] : files) {
      create_directories((root / name).parent_path());
      std::ofstream{root / name} << bytes.toStdString();
    }
    return root;
  }

  Path zipped(const Files& files) {
    Path file = folder / ("zipped " + std::to_string(fileCount()));
    zip_t* zip = zip_open(file.c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : files)
      zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    EXPECT_EQ(zip_close(zip), 0);
    return file;
  }

  static std::optional<std::string> refusalOf(const Path& pack) {
    return failureOf([&] { const BlockImages images{pack}; });
  }

  const QByteArray red = png(plain(16, 16));
  const QByteArray blue = png(plain(16, 16, Qt::blue));
};

TEST_F(Packs, AreFoundHoweverTheyAreWrapped) {
  const std::string stone = kBlocks + "stone.png";
  const std::string older = "assets/minecraft/textures/blocks/stone.png";
  for (const Path& pack :
       {unpacked({{stone, red}}), unpacked({{"inner/" + stone, red}}), unpacked({{older, red}}),
        unpacked({{stone, red}, {"overlay/" + stone, blue}}),
        unpacked({{stone, red}, {"pack.mcmeta", "{}"}}) / "pack.mcmeta", zipped({{stone, red}}),
        zipped({{stone, red}, {older, blue}}),
        zipped({{"My Pack/" + stone, red}, {"__MACOSX/" + kBlocks + "._stone.png", "x"}}),
        zipped({{R"(assets\minecraft\textures\block\Stone.PNG)", red}})}) {
    EXPECT_TRUE(looksLikePack(pack)) << pack;
    EXPECT_EQ(cornerOf(BlockImages{pack}, Block::Stone), kRed) << pack;
  }
  EXPECT_FALSE(looksLikePack(unpacked({{"photo.zip", red}}) / "photo.zip"));
}

TEST_F(Packs, LeaveOursWhereTheirsIsMissingOrUnreadable) {
  const BlockImages ours;
  const BlockImages mixed{zipped({{kBlocks + "grass.png", red},
                                  {kBlocks + "dirt.png", red.left(60)},
                                  {kBlocks + "sand.png", ""},
                                  {kBlocks + "torch.png", red}})};
  EXPECT_EQ(cornerOf(mixed, Block::ShortGrass), kRed);
  for (const Block block : {Block::Dirt, Block::Sand, Block::Stone, named("torch")})
    EXPECT_EQ(pictureOf(mixed, block).pixels, pictureOf(ours, block).pixels);
}

TEST_F(Packs, BringMixedSizesToOne) {
  const BlockImages small{unpacked(
      {{kBlocks + "stone.png", png(plain(24, 24))}, {kBlocks + "dirt.png", png(plain(8, 8))}})};
  for (const Block block : {Block::Stone, Block::Dirt, Block::Sand})
    EXPECT_EQ(pictureOf(small, block).pixels.size(), 32 * 32);
  EXPECT_EQ(pictureOf(small, Block::Sand).halved().pixels,
            pictureOf(BlockImages{}, Block::Sand).pixels);
  const BlockImages large{unpacked({{kBlocks + "stone.png", png(plain(512, 512))}})};
  EXPECT_EQ(pictureOf(large, Block::Stone).side, kMostTextureSide);
  EXPECT_EQ(cornerOf(large, Block::Stone), kRed);
}

TEST_F(Packs, AreTintedByName) {
  QImage fringe = plain(32, 32, Qt::transparent);
  fringe.setPixelColor(0, 0, Qt::white);
  const BlockImages images{unpacked({{kBlocks + "stone.png", png(plain(16, 16, Qt::gray))},
                                     {kBlocks + "grass_block_top.png", red},
                                     {kBlocks + "grass_block_side.png", red},
                                     {kBlocks + "grass_block_side_overlay.png", png(fringe)}})};
  EXPECT_EQ(pictureOf(images, Block::Stone).pixels[0].a, 0);
  EXPECT_EQ(pictureOf(images, Block::GrassBlock).pixels[0], glm::u8vec4(kRed, 255));
  EXPECT_EQ(pictureOf(images, Block::GrassBlock, Face::East).pixels[0], glm::u8vec4{255});
  EXPECT_EQ(pictureOf(images, Block::GrassBlock, Face::East).pixels[1], glm::u8vec4(kRed, 0));

  const BlockImages bare{unpacked({{kBlocks + "grass_block_side.png", red}})};
  EXPECT_EQ(pictureOf(bare, Block::GrassBlock, Face::East).pixels[0], glm::u8vec4(kRed, 0));
}

TEST_F(Packs, HolesTakeTheColourAroundThem) {
  QImage leaves = plain(16, 16);
  leaves.setPixelColor(0, 0, {0, 0, 255, 0});
  const BlockImages images{
      unpacked({{kBlocks + "oak_leaves.png", png(leaves)},
                {kBlocks + "glass.png", png(plain(16, 16, Qt::transparent))}})};
  EXPECT_EQ(pictureOf(images, Block::OakLeaves).pixels[0], glm::u8vec4(kRed, 0));
  EXPECT_EQ(images.colours().top(Block::Glass, {}), glm::vec3{1});
}

TEST_F(Packs, ManyLongAnimationsFitTheArray) {
  const QByteArray strip = png(numbered(1, 3000));
  Files files;
  for (const TextureUse& use : textureUses())
    files[kBlocks + std::string{use.picture} + ".png"] = strip;
  const BlockImages images{zipped(files)};
  std::size_t layers = 0;
  for (std::size_t layer = 0; layer < textureUses().size(); ++layer) {
    const std::size_t frames = images.frames(static_cast<TextureLayer>(layer)).size();
    layers += frames > 1 ? 1 + frames : 1;
  }
  EXPECT_LE(layers, kMostLayers + BlockImages::kMostMovingFrames);
  const TextureLayer water = layerOf(Block::Water, Face::Up);
  EXPECT_FLOAT_EQ(static_cast<float>(images.frames(water).size()) / images.framesPerSecond(water),
                  3000 / 8.F);
}

TEST_F(Packs, AreRefusedWithTheCause) {
  const std::string stone = kBlocks + "stone.png";
  EXPECT_TRUE(says(refusalOf(folder / "nothing"), "no such file"));
  EXPECT_TRUE(says(refusalOf(unpacked({{"a.zip", red}}) / "a.zip"), "neither a folder nor a zip"));
  EXPECT_TRUE(says(refusalOf(zipped({{"pack.mcmeta", "{}"}})), "no block textures"));
  EXPECT_TRUE(says(refusalOf(unpacked({{stone, "junk"}})), "none of its block textures"));
  EXPECT_TRUE(says(refusalOf(unpacked({{"a/" + stone, red}, {"b/" + stone, red}})), "2 packs"));
  const Path cut = zipped({{stone, red}});
  resize_file(cut, file_size(cut) / 2);
  EXPECT_TRUE(says(refusalOf(cut), "cut short"));
}

TEST_F(Packs, ThatWouldUnpackHugeAreRefused) {
  const std::string stone = kBlocks + "stone.png";
  QByteArray zip = QByteArray::fromStdString(contentOf(zipped({{stone, red}})));
  constexpr int kSizeInDirectory = 24;
  qToLittleEndian<quint32>(1 << 30, zip.data() + zip.lastIndexOf("PK\1\2") + kSizeInDirectory);
  EXPECT_TRUE(says(refusalOf(unpacked({{"a.zip", zip}}) / "a.zip"), "over 64 MiB"));

  QImage vast{8192, 8192, QImage::Format_Mono};
  vast.fill(0);
  EXPECT_TRUE(says(refusalOf(zipped({{stone, png(vast)}})), "over 32 megapixels"));
}

TEST(TextureStrip, PlaysInTheOrderAndAtThePaceOfItsMeta) {
  const auto played = [](const char* meta) {
    return TextureStrip{numbered(4, 3), meta}.played(64);
  };
  for (const char* unhelpful : {"", "{,", R"({"texture": {"blur": true}})"}) {
    EXPECT_EQ(numbersIn(played(unhelpful)), (std::vector{0, 1, 2}));
    EXPECT_EQ(played(unhelpful).framesPerSecond, 8);
  }
  EXPECT_EQ(played("\xef\xbb\xbf{\"animation\": {}}").framesPerSecond, 20);
  const Footage film =
      played(R"({"animation": {"frametime": 2, "frames": [2, {"index": 0, "time": 4}, 7, 1]}})");
  EXPECT_EQ(numbersIn(film), (std::vector{2, 0, 0, 1}));
  EXPECT_EQ(film.framesPerSecond, 10);
  EXPECT_EQ(numbersIn(played(
                R"({"animation": {"frametime": 2, "interpolate": true, "frames": [0, 2]}})")),
            (std::vector{0, 1, 2, 1}));
  EXPECT_EQ(numbersIn(played(R"({"animation": {"height": 2, "frametime": -1}})")),
            (std::vector{0, 0, 1, 1, 2, 2}));
}

/// Its greyness, kind of alpha and mean colour, as expected.tsv has them.
QStringList looksOf(const QImage& first) {
  glm::dvec4 sum{0};
  bool grey = true;
  std::set<int> alphas;
  for (int n = 0; n < first.width() * first.height(); ++n) {
    const QColor pixel = first.pixelColor(n % first.width(), n / first.width());
    alphas.insert(pixel.alpha());
    if (pixel.alpha() == 0) continue;
    sum += glm::dvec4{pixel.red(), pixel.green(), pixel.blue(), 1};
    const auto [least, most] = std::minmax({pixel.red(), pixel.green(), pixel.blue()});
    grey = grey && most - least <= 2;
  }
  alphas.erase(255);
  const glm::ivec3 mean = sum / sum.a;  // Rounded down.
  return {grey ? "yes" : "no",
          alphas.empty()          ? "opaque"
          : *alphas.rbegin() == 0 ? "cutout"
                                  : "blended",
          QColor{mean.r, mean.g, mean.b}.name().mid(1)};
}

TEST(SamplePacks, MatchTheirTable) {
  const char* samples = std::getenv("FARFELL_SAMPLES");
  if (samples == nullptr) GTEST_SKIP() << "FARFELL_SAMPLES is not set";
  const Path packs = Path{samples} / "packs";
  int rows = 0;
  for (const QString& line :
       QString::fromStdString(contentOf(packs / "expected.tsv")).split('\n')) {
    const QStringList row = line.split('\t');
    if (row.size() < 10 || row[0] == "pack") continue;
    SCOPED_TRACE(line.toStdString());
    const auto strip = ResourcePack{packs / row[0].toStdString()}.texture(row[1].toStdString());
    ASSERT_TRUE(strip);
    EXPECT_EQ(strip->frame(0).width(), row[2].toInt());
    EXPECT_EQ(strip->frame(0).height() * strip->frameCount(), row[3].toInt());
    EXPECT_EQ(strip->frameCount(), row[6].toInt());
    EXPECT_EQ(looksOf(strip->played(1).frames[0]).join(' ').toStdString(),
              row.mid(7, 3).join(' ').toStdString());
    ++rows;
  }
  EXPECT_GT(rows, 0);
}

}  // namespace
}  // namespace farfell
