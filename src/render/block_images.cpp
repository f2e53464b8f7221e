#include "render/block_images.h"

#include <QImage>
#include <algorithm>
#include <optional>

#include "core/error.h"
#include "formats/resource_pack.h"

namespace farfell {
namespace {

/// What is seen through a hole in leaves, as a share of their own colour.
constexpr float kHoleShade = 0.55F;

constexpr int kLongestReel = 64;

Reel reelOf(const TextureStrip& strip, int mostFrames) {
  const Footage film = strip.played(mostFrames);
  Reel reel{{}, film.framesPerSecond};
  for (const QImage& frame : film.frames) {
    const auto* pixels = reinterpret_cast<const glm::u8vec4*>(frame.constBits());
    reel.frames.push_back({frame.width(), {pixels, pixels + frame.sizeInBytes() / 4}});
  }
  return reel;
}

Reel ownReel(std::string_view name, int mostFrames) {
  const QImage image{":/textures/" + QString::fromUtf8(name) + ".png", "PNG"};
  if (image.isNull()) throw Failure{"no texture is named " + std::string{name}};
  return reelOf(TextureStrip{image}, mostFrames);
}

/// Gives clear pixels the mean colour of the rest, as ours have, so that filtering leaves no fringe
/// and holes can be filled.
void bleed(Picture& picture) {
  glm::uvec4 sum{0};
  for (const glm::u8vec4& pixel : picture.pixels)
    sum += glm::uvec4{glm::uvec3{pixel}, 1} * unsigned{pixel.a};
  for (glm::u8vec4& pixel : picture.pixels)
    if (pixel.a == 0) pixel = {glm::uvec3{sum} / std::max(sum.a, 1U), 0};
}

std::optional<Reel> packReel(ResourcePack* pack, std::string_view name, int mostFrames) {
  if (pack == nullptr || name.empty()) return std::nullopt;
  const std::optional<TextureStrip> strip = pack->texture(std::string{name});
  if (!strip) return std::nullopt;
  // Minecraft tints this one too, which is painted green here.
  const glm::vec4 tint{Rgb::hex(name == "lily_pad" ? 0x40a040 : 0xffffff).unit(), 1};
  Reel reel = reelOf(*strip, mostFrames);
  for (Picture& frame : reel.frames) {
    for (glm::u8vec4& pixel : frame.pixels) pixel = glm::vec4{pixel} * tint;
    bleed(frame);
  }
  return reel;
}

/// Fills the holes, and puts in alpha whether the tint applies.
void makeOpaque(Picture& picture, bool tinted) {
  for (glm::u8vec4& pixel : picture.pixels)
    pixel = {glm::vec3{pixel} * (pixel.a != 0 ? 1 : kHoleShade), tinted ? 255 : 0};
}

/// The tint then applies to the overlay alone.
void layOver(Picture& picture, const Picture& overlay) {
  picture = picture.enlarged(std::max(picture.side, overlay.side));
  const Picture over = overlay.enlarged(picture.side);
  std::ranges::transform(
      picture.pixels, over.pixels, picture.pixels.begin(),
      [](const glm::vec3& below, const glm::vec4& above) {
        return glm::u8vec4{glm::mix(below, glm::vec3{above}, above.a / 255), above.a};
      });
}

struct Composed {
  Reel reel;
  bool fromPack;
};

Composed compose(const TextureUse& use, ResourcePack* pack, int mostFrames) {
  const std::optional<Reel> theirs = packReel(pack, use.picture, mostFrames);
  std::optional<Reel> overlay = packReel(pack, use.overlay, 1);
  Composed layer{theirs ? *theirs : ownReel(use.picture, mostFrames), theirs || overlay};
  if (!isOpaque(use.block) && !use.filled) return layer;

  // A pack's side with no overlay has its grass painted on, which our fringe would not match.
  if (!use.overlay.empty() && !layer.fromPack) overlay = ownReel(use.overlay, 1);
  for (Picture& frame : layer.reel.frames) {
    makeOpaque(frame, use.tinted && use.overlay.empty());
    if (overlay) layOver(frame, overlay->frames.front());
  }
  return layer;
}

BlockColours::Mean meanOf(Block block, const Picture& picture) {
  glm::vec4 black{0};
  glm::vec4 white{0};
  for (const glm::u8vec4& pixel : picture.pixels) {
    const glm::vec4 dark = shownColour(block, pixel, glm::vec3{0});
    black += glm::vec4{glm::vec3{dark}, 1} * dark.a;
    white += glm::vec4{glm::vec3{shownColour(block, pixel, glm::vec3{1})}, 1} * dark.a;
  }
  if (black.a == 0) return {glm::vec3{1}, glm::vec3{0}};  // Some packs have invisible glass.
  return {glm::vec3{black} / black.a, glm::vec3{white - black} / black.a};
}

}  // namespace

Picture Picture::halved() const {
  Picture half{side / 2, {}};
  for (int y = 0; y < side; y += 2) {
    for (int x = 0; x < side; x += 2) {
      glm::uvec4 sum{2};
      for (int n = 0; n < 4; ++n) sum += glm::uvec4{pixels[(y + (n >> 1)) * side + x + (n & 1)]};
      half.pixels.emplace_back(sum / 4U);
    }
  }
  return half;
}

Picture Picture::enlarged(int to) const {
  if (to == side) return *this;
  const int times = to / side;
  Picture large{to, {}};
  for (int y = 0; y < to; ++y)
    for (int x = 0; x < to; ++x) large.pixels.push_back(pixels[y / times * side + x / times]);
  return large;
}

BlockImages::BlockImages(const std::filesystem::path& pack) {
  ResourcePack opened{pack};
  if (load(&opened) == 0)
    throw Failure{"cannot use " + pack.string() +
                  " as a resource pack: none of its block textures is both readable and one that "
                  "Farfell has; try another pack"};
}

int BlockImages::load(ResourcePack* pack) {
  int replaced = 0;
  int side = 0;
  int spare = kMostMovingFrames;
  for (const TextureUse& use : textureUses()) {
    // Leaves keep still, since shaders find their filled twin in the next layer. No animation takes
    // over an eighth of the room that is left, so that later ones have some.
    const int mostFrames =
        formOf(use.block) == Form::Leaves ? 1 : std::clamp(spare / 8, 1, kLongestReel);
    Composed layer = compose(use, pack, mostFrames);
    const std::vector<Picture>& frames = layer.reel.frames;
    replaced += layer.fromPack ? 1 : 0;
    side = std::max(side, frames.front().side);
    if (frames.size() > 1) spare -= static_cast<int>(frames.size());
    means_.push_back(meanOf(use.block, frames.front()));
    layers_.push_back(std::move(layer.reel));
  }
  for (Reel& reel : layers_)
    for (Picture& frame : reel.frames) frame = frame.enlarged(side);
  return replaced;
}

BlockColours BlockImages::colours() const {
  BlockColours colours;
  for (std::size_t row = 0; row < kBlockTable.size(); ++row) {
    const auto mean = [&](Face face) {
      return means_[static_cast<int>(filledLayerOf(blockInRow(row), face))];
    };
    colours.tops[row] = mean(Face::Up);
    colours.sides[row] = mean(Face::North);
  }
  return colours;
}

glm::vec4 shownColour(Block block, const glm::u8vec4& pixel, const glm::vec3& tint) {
  const glm::vec4 unit = glm::vec4{pixel} / 255.F;
  const glm::vec3 applied = typeOf(block).tint == Tint::None ? glm::vec3{1} : tint;
  const Block base = typeOf(block).base;
  if (!isOpaque(base) && formOf(base) != Form::Leaves) return unit * glm::vec4{applied, 1};
  return {glm::vec3{unit} * glm::mix(glm::vec3{1}, applied, unit.a), 1};
}

}  // namespace farfell
