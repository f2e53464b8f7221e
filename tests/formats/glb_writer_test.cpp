#include <gtest/gtest.h>
#include <tiny_gltf.h>

#include <QDir>
#include <QImage>
#include <QProcess>
#include <QTemporaryFile>
#include <cstring>

#include <glm/geometric.hpp>
#include <glm/gtc/type_precision.hpp>

#include "formats/model_files.h"
#include "support/blocks.h"

namespace farfell::models {
namespace {

std::vector<std::uint8_t> glbOf(const Volume& blocks) {
  static const BlockImages kImages;
  const auto pictureOf = [](TextureLayer layer) {
    const Picture& picture = kImages.frames(layer).front();
    return QImage{&picture.pixels.front().r, picture.side, picture.side, QImage::Format_RGBA8888};
  };
  Progress progress;
  return writeGlb(blocks, pictureOf, progress);
}

Volume rowOfStates(std::initializer_list<std::string_view> states) {
  Volume blocks{{states.size(), 1, 1}};
  std::ranges::transform(states, blocks.cells().begin(), named);
  return blocks;
}

/// A file as it loads.
struct Loaded {
  explicit Loaded(const Volume& blocks) {
    const std::vector<std::uint8_t> file = glbOf(blocks);
    std::string error;
    std::string warning;
    EXPECT_TRUE(tinygltf::TinyGLTF{}.LoadBinaryFromMemory(&model, &error, &warning, file.data(),
                                                          static_cast<unsigned>(file.size())));
    EXPECT_EQ(error + warning, "");
  }

  template <typename Value>
  std::vector<Value> values(int accessor) const {
    std::vector<Value> found(model.accessors[accessor].count);
    const std::size_t start = model.bufferViews[model.accessors[accessor].bufferView].byteOffset;
    std::memcpy(found.data(), &model.buffers[0].data[start], found.size() * sizeof(Value));
    return found;
  }

  struct Corner {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 texel;
  };
  /// Three for each triangle.
  std::vector<Corner> corners() const {
    std::vector<Corner> all;
    for (const tinygltf::Primitive& part : model.meshes[0].primitives) {
      const auto positions = values<glm::vec3>(part.attributes.at("POSITION"));
      const auto normals = values<glm::vec3>(part.attributes.at("NORMAL"));
      const auto texels = values<glm::vec2>(part.attributes.at("TEXCOORD_0"));
      for (const std::uint32_t n : values<std::uint32_t>(part.indices))
        all.push_back({positions.at(n), normals.at(n), texels.at(n)});
    }
    return all;
  }

  const tinygltf::Material& material(std::string_view name) const {
    return model.materials.at(std::ranges::find(model.materials, name, &tinygltf::Material::name) -
                              model.materials.begin());
  }
  glm::vec4 meanOf(std::string_view name) const {
    const int texture = material(name).pbrMetallicRoughness.baseColorTexture.index;
    const std::vector<unsigned char>& bytes = model.images[model.textures[texture].source].image;
    glm::vec4 sum{0};
    for (std::size_t n = 0; n < bytes.size(); ++n)
      sum[static_cast<int>(n % 4)] += static_cast<float>(bytes[n]);
    return sum * (4.F / 255) / static_cast<float>(bytes.size());
  }

  tinygltf::Model model;
};

std::size_t facesOf(const Volume& blocks) { return Loaded{blocks}.corners().size() / 6; }

TEST(GlbWriter, AssimpReadsEveryState) {
  Volume blocks{{kBlockTable.size(), 1, 1}};
  for (std::size_t row = 0; Block & block : blocks.cells()) block = blockInRow(row++);
  const std::vector<std::uint8_t> bytes = glbOf(blocks);
  QTemporaryFile file{QDir::temp().filePath("farfell-XXXXXX.glb")};
  ASSERT_TRUE(file.open());
  file.write(textOf(bytes).data(), std::ssize(bytes));
  file.flush();
  QProcess assimp;
  assimp.start("assimp", {"info", file.fileName(), "--raw"});
  ASSERT_TRUE(assimp.waitForFinished(-1));
  EXPECT_EQ(assimp.exitCode(), 0);
  const QString report = QString{assimp.readAll()}.simplified();
  EXPECT_TRUE(report.contains(QString{"Faces: %1 "}.arg(2 * facesOf(blocks))));
  EXPECT_TRUE(report.contains(QString{"Maximum point (%1.000000 1.0"}.arg(blocks.size().x)));
}

TEST(GlbWriter, LeavesOutHiddenFaces) {
  EXPECT_EQ(facesOf(Volume{{3, 4, 5}, Block::Stone}), 94);
  EXPECT_EQ(facesOf(Volume{{3, 4, 5}, Block::Water}), 94);
  EXPECT_EQ(facesOf(rowOfStates({"stone", "glass", "glass"})), 6 + 4 + 5);
  EXPECT_EQ(facesOf(rowOfStates({"stone", "oak_slab", "stone_slab"})), 6 + 4 + 5);
  EXPECT_EQ(facesOf(rowOfStates({"poppy", "poppy", "air", "lily_pad"})), 2 + 2 + 1);
}

TEST(GlbWriter, WindsFacesOutwardAroundTheRightVolume) {
  const auto corners =
      Loaded{rowOfStates({"stone", "air", "oak_stairs[facing=west,half=top]"})}.corners();
  float enclosed = 0;
  for (std::size_t n = 0; n < corners.size(); n += 3) {
    const glm::vec3 first = corners[n].position;
    const glm::vec3 area =
        glm::cross(corners[n + 1].position - first, corners[n + 2].position - first);
    EXPECT_EQ(glm::normalize(area), corners[n].normal);
    enclosed += glm::dot(first, area) / 6;
  }
  EXPECT_NEAR(enclosed, 1.75, 1e-4);
}

TEST(GlbWriter, ShowsPicturesUprightAndBarkAlongALyingLog) {
  for (const auto& [position, normal, texel] : Loaded{rowOfStates({"bookshelf"})}.corners()) {
    if (normal.y != 0) continue;
    const glm::vec3 right = glm::cross(glm::vec3{0, 1, 0}, normal);
    EXPECT_EQ(texel, glm::vec2(0.5 + glm::dot(position - 0.5F, right), 1 - position.y));
  }
  for (const int axis : {0, 2}) {
    const Volume log = rowOfStates({axis == 0 ? "oak_log[axis=x]" : "oak_log[axis=z]"});
    const auto corners = Loaded{log}.corners();
    for (std::size_t n = 1; n < corners.size(); ++n) {
      if (n % 3 == 0 || corners[n].normal[axis] != 0) continue;
      EXPECT_EQ(std::abs(corners[n].texel.y - corners[n - 1].texel.y),
                std::abs(corners[n].position[axis] - corners[n - 1].position[axis]));
    }
  }
}

TEST(GlbWriter, GivesMaterialsTheirTintAlphaAndGlow) {
  const Loaded file{rowOfStates({"grass_block", "air", "glass", "oak_leaves", "air", "glowstone"})};
  EXPECT_EQ(file.model.samplers.at(0).magFilter, TINYGLTF_TEXTURE_FILTER_NEAREST);
  EXPECT_LT(
      glm::distance(file.meanOf("grass_block_top"), {colours().top(Block::GrassBlock, {}), 1}),
      0.01);
  EXPECT_LT(
      glm::distance(file.meanOf("grass_block_side"), {colours().side(Block::GrassBlock, {}), 1}),
      0.01);
  EXPECT_EQ(file.material("dirt").alphaMode, "OPAQUE");
  EXPECT_EQ(file.material("glass").alphaMode, "BLEND");
  EXPECT_EQ(file.material("oak_leaves").alphaMode, "MASK");
  EXPECT_LT(file.meanOf("oak_leaves").a, 1);
  EXPECT_EQ(file.material("glowstone").emissiveFactor, (std::vector{1., 1., 1.}));
  EXPECT_EQ(file.material("dirt").emissiveTexture.index, -1);
}

TEST(GlbWriter, PutsPaintInTheVerticesInLinearLight) {
  const Loaded file{rowOfStates({"paint[colour=#ff8400]"})};
  const int accessor = file.model.meshes[0].primitives.at(0).attributes.at("COLOR_0");
  const glm::vec4 colour{file.values<glm::u16vec4>(accessor).at(0)};
  EXPECT_LT(glm::distance(colour / 65535.F, {1, 0.231, 0, 1}), 1e-3);
}

TEST(GlbWriter, RefusesNothingAndTooMuch) {
  EXPECT_THROW(glbOf(Volume{{2, 2, 2}, Block::Air}), Failure);
  EXPECT_THROW(glbOf(Volume{{1500, 1, 1500}, Block::Stone}), Failure);
}

}  // namespace
}  // namespace farfell::models
