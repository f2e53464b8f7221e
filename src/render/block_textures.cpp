#include "render/block_textures.h"

namespace farfell {
namespace {

void upload(std::vector<Picture> pictures) {
  for (GLint level = 0;; ++level) {
    std::vector<glm::u8vec4> pixels;
    for (const Picture& picture : pictures)
      pixels.insert(pixels.end(), picture.pixels.begin(), picture.pixels.end());
    const int side = pictures.front().side;
    glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, side, side,
                 static_cast<GLsizei>(pictures.size()), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.data());
    if (side == 1) return;
    for (Picture& picture : pictures) picture = picture.halved();
  }
}

}  // namespace

BlockTextures::BlockTextures(const BlockImages& images, const Driver& driver)
    : software_(driver.isSoftware()) {
  const auto uses = textureUses();
  std::vector<Picture> pictures(uses.size());
  std::vector<glm::vec4> table(2 * uses.size());
  for (std::size_t layer = 0; layer < uses.size(); ++layer) {
    const BlockType& type = typeOf(uses[layer].block);
    const auto& frames = images.frames(static_cast<TextureLayer>(layer));
    const bool animated = frames.size() > 1;
    table[layer] = {type.shine.strength, type.shine.exponent,
                    type.glows() ? (type.form == Form::Lava ? 2 : 1) : 0, type.form == Form::Water};
    table[uses.size() + layer] = {animated ? pictures.size() : layer, frames.size(),
                                  images.framesPerSecond(static_cast<TextureLayer>(layer)), 0};
    pictures[layer] = frames.front();
    if (animated) pictures.insert(pictures.end(), frames.begin(), frames.end());
  }
  materials_ = makeTexture({uses.size(), 2}, table.data(), GL_NEAREST,
                           {.stored = GL_RGBA32F, .type = GL_FLOAT});

  glBindTexture(GL_TEXTURE_2D_ARRAY, pictures_);
  upload(std::move(pictures));
}

void BlockTextures::bind(bool filtered) {
  bindTexture(1, GL_TEXTURE_2D, materials_);
  bindTexture(0, GL_TEXTURE_2D_ARRAY, pictures_);
  if (std::exchange(filtered_, filtered) == filtered) return;
  // Software pays for each texel that it reads.
  const GLint unfiltered = software_ ? GL_NEAREST_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_LINEAR;
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, filtered ? GL_LINEAR : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                  filtered ? GL_LINEAR_MIPMAP_LINEAR : unfiltered);
  // Every GPU with OpenGL 4.1 has this extension.
  if (!software_)
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT, filtered ? 8 : 1);
}

}  // namespace farfell
