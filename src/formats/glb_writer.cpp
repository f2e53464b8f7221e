#include <tiny_gltf.h>

#include <QBuffer>
#include <QImage>
#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <sstream>

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_precision.hpp>

#include "core/error.h"
#include "formats/model.h"
#include "formats/volume_surface.h"

namespace farfell {
namespace {

using Faces = std::vector<VolumeSurface::Placed>;

/// The game works this out from the depth, which a material cannot.
constexpr double kWaterOpacity = 0.7;

/// With the climate's tint in it, and an alpha that means only coverage. Paint stays white, as its
/// colours are in the vertices.
QByteArray pngOf(const TextureUse& use, const QImage& picture) {
  QImage image = picture.convertToFormat(QImage::Format_RGBA8888);
  const glm::vec3 tint = Tints{}.of(typeOf(use.block).tint);
  const bool opaque = isOpaque(use.block);
  for (int y = 0; y < image.height(); ++y) {
    for (glm::u8vec4& pixel : std::span{reinterpret_cast<glm::u8vec4*>(image.scanLine(y)),
                                        static_cast<std::size_t>(image.width())}) {
      const float share = opaque ? static_cast<float>(pixel.a) / 255 : 1;
      pixel = {glm::vec3{pixel} * glm::mix(glm::vec3{1}, tint, share) + 0.5F,
               opaque ? 255 : pixel.a};
    }
  }
  QBuffer png;
  image.save(&png, "PNG");
  return png.data();
}

/// One mesh with a primitive, a material and a picture for each layer.
class Document {
 public:
  explicit Document(std::size_t mostFaces) {
    model_.asset.generator = "Farfell";
    model_.defaultScene = 0;
    model_.scenes.emplace_back().nodes = {0};
    model_.nodes.emplace_back().mesh = 0;
    model_.meshes.emplace_back().name = model_.nodes[0].name = "Blocks";
    model_.buffers.emplace_back();
    tinygltf::Sampler& sampler = model_.samplers.emplace_back();
    sampler.magFilter = TINYGLTF_TEXTURE_FILTER_NEAREST;
    sampler.minFilter = TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST;

    // Every primitive is a run of quads, so they share one list of indices.
    std::vector<std::uint32_t> indices;
    for (std::uint32_t first = 0; first < 4 * mostFaces; first += 4)
      for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) indices.push_back(first + corner);
    indexView_ = addView(indices, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
  }

  void add(const Volume& blocks, const Faces& faces, const TextureUse& use, const QImage& picture) {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> texels;
    std::vector<glm::u16vec4> colours;
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{0};
    for (const auto& [patch, pos] : faces) {
      const auto& corners = patch->corners;
      for (const glm::vec3& corner : corners) {
        positions.push_back(glm::vec3{pos} + corner);
        low = glm::min(low, positions.back());
        high = glm::max(high, positions.back());
      }
      normals.insert(normals.end(), 4,
                     glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0])));
      texels.insert(texels.end(), patch->texels.begin(), patch->texels.end());
      if (!isPaint(use.block)) continue;
      const glm::vec3 linear = glm::convertSRGBToLinear(colourOfPaint(blocks[pos]).unit());
      colours.insert(colours.end(), 4, glm::u16vec4{glm::vec4{linear, 1} * 65535.F + 0.5F});
    }

    tinygltf::Primitive& primitive = model_.meshes[0].primitives.emplace_back();
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = addMaterial(use, picture);
    primitive.indices = addAccessor(indexView_, 6 * faces.size(), TINYGLTF_TYPE_SCALAR,
                                    TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
    primitive.attributes["POSITION"] = addAttribute(positions, TINYGLTF_TYPE_VEC3);
    model_.accessors.back().minValues = {low.x, low.y, low.z};
    model_.accessors.back().maxValues = {high.x, high.y, high.z};
    primitive.attributes["NORMAL"] = addAttribute(normals, TINYGLTF_TYPE_VEC3);
    primitive.attributes["TEXCOORD_0"] = addAttribute(texels, TINYGLTF_TYPE_VEC2);
    if (colours.empty()) return;
    primitive.attributes["COLOR_0"] =
        addAttribute(colours, TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
    model_.accessors.back().normalized = true;
  }

  std::vector<std::uint8_t> finish() {
    // The format counts bytes in 32 bits, and tinygltf does not check. Only pictures could do it.
    if (model_.buffers[0].data.size() > std::numeric_limits<std::int32_t>::max())
      throw Failure{"would pass 2 GiB; use a resource pack with smaller pictures"};
    std::ostringstream stream;
    tinygltf::TinyGLTF{}.WriteGltfSceneToStream(&model_, stream, false, true);
    model_ = {};
    if (!stream) throw std::bad_alloc{};
    return {stream.view().begin(), stream.view().end()};
  }

 private:
  static int lastOf(const auto& things) { return static_cast<int>(things.size()) - 1; }

  int addView(const auto& values, int target) {
    const auto bytes = std::as_bytes(std::span{values});
    std::vector<unsigned char>& buffer = model_.buffers[0].data;
    tinygltf::BufferView& view = model_.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = buffer.size();
    view.byteLength = bytes.size();
    view.target = target;
    buffer.resize(view.byteOffset + (bytes.size() + 3) / 4 * 4);  // Each view is aligned.
    std::memcpy(&buffer[view.byteOffset], bytes.data(), bytes.size());
    return lastOf(model_.bufferViews);
  }

  int addAccessor(int view, std::size_t count, int type, int componentType) {
    tinygltf::Accessor& accessor = model_.accessors.emplace_back();
    accessor.bufferView = view;
    accessor.count = count;
    accessor.type = type;
    accessor.componentType = componentType;
    return lastOf(model_.accessors);
  }

  int addAttribute(const auto& values, int type,
                   int componentType = TINYGLTF_COMPONENT_TYPE_FLOAT) {
    return addAccessor(addView(values, TINYGLTF_TARGET_ARRAY_BUFFER), values.size(), type,
                       componentType);
  }

  int addMaterial(const TextureUse& use, const QImage& picture) {
    tinygltf::Image& image = model_.images.emplace_back();
    image.name = use.picture;
    image.mimeType = "image/png";
    image.bufferView = addView(pngOf(use, picture), 0);
    tinygltf::Texture& texture = model_.textures.emplace_back();
    texture.source = lastOf(model_.images);
    texture.sampler = 0;

    const BlockType& type = typeOf(use.block);
    tinygltf::Material& material = model_.materials.emplace_back();
    material.name = use.picture;
    tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
    surface.baseColorTexture.index = lastOf(model_.textures);
    surface.metallicFactor = 0;
    if (type.form == Form::Water) surface.baseColorFactor[3] = kWaterOpacity;
    // The roughness whose highlight is as wide as that of the Blinn-Phong exponent.
    surface.roughnessFactor =
        type.shine.strength > 0 ? std::pow(2 / (type.shine.exponent + 2), 0.25) : 1;
    const bool blended = type.form == Form::Glass || type.form == Form::Water;
    material.alphaMode = isOpaque(use.block) ? "OPAQUE" : blended ? "BLEND" : "MASK";
    material.doubleSided = material.alphaMode == "MASK";
    if (type.glows()) {
      material.emissiveTexture.index = lastOf(model_.textures);
      material.emissiveFactor.assign(3, *std::ranges::max_element(type.glow) / double{kMaxLight});
    }
    return lastOf(model_.materials);
  }

  tinygltf::Model model_;
  int indexView_ = 0;
};

}  // namespace

std::vector<std::uint8_t> writeGlb(const Volume& blocks, const LayerPictures& pictures,
                                   Progress& progress) {
  const VolumeSurface surface{blocks, progress};
  std::size_t mostFaces = 0;
  for (const auto& [layer, faces] : surface.faces()) mostFaces = std::max(mostFaces, faces.size());
  if (mostFaces == 0) throw Failure{"would be empty; select some blocks"};

  Document document{mostFaces};
  progress.expect(std::ssize(surface.faces()));
  for (const auto& [layer, faces] : surface.faces()) {
    document.add(blocks, faces, textureUses()[static_cast<int>(layer)], pictures(layer));
    progress.advance();
  }
  return document.finish();
}

}  // namespace farfell
