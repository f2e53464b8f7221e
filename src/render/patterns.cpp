#include "render/patterns.h"

#include <glm/geometric.hpp>

#include "core/hash.h"
#include "render/block_images.h"

namespace farfell {
namespace {

constexpr int kSide = 512;
constexpr int kBillowSide = 32;

float chanceAt(auto... place) { return static_cast<float>(hashOf(0, place...) >> 40) * 0x1p-24F; }

/// Octaves of value noise, from so many cells across up to one for every two texels.
std::vector<float> fractal(int salt, int coarsest, float gain) {
  std::vector<float> sum(kSide * kSide, 0.5F);
  float weight = 1 - gain;
  for (int cells = coarsest; cells <= kSide / 2; cells *= 2, weight *= gain) {
    const int size = kSide / cells;
    const auto ease = [size](int n) {
      return glm::smoothstep(0.F, static_cast<float>(size), static_cast<float>(n % size));
    };
    // Each row of the lattice, spread across the whole width.
    std::vector<float> rows(cells * kSide);
    for (int n = 0; n < cells * cells; ++n) {
      const float left = chanceAt(salt, cells, n / cells, n % cells);
      const float right = chanceAt(salt, cells, n / cells, (n + 1) % cells);
      for (int x = 0; x < size; ++x) rows[n * size + x] = glm::mix(left, right, ease(x)) - 0.5F;
    }
    for (int y = 0; y < kSide; ++y) {
      // Octaves are shifted against each other, or their lattices would line up and show.
      float* target = &sum[(y + cells * 37 / 8) % kSide * kSide];
      const float* above = &rows[y / size * kSide];
      const float* below = &rows[(y / size + 1) % cells * kSide];
      for (int x = 0; x < kSide; ++x) target[x] += weight * glm::mix(above[x], below[x], ease(y));
    }
  }
  return sum;
}

std::uint8_t levelOf(float value) {
  return static_cast<std::uint8_t>(std::clamp(value, 0.F, 1.F) * 255);
}

Picture blank() { return {kSide, std::vector<glm::u8vec4>(kSide * kSide)}; }

void paint(Picture& picture, int channel, const std::vector<float>& noise) {
  for (std::size_t n = 0; n < noise.size(); ++n)
    picture.pixels[n][channel] = levelOf(0.5F + (noise[n] - 0.5F) * 1.95F);
}

void upload(const Picture& picture, GLint level) {
  glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, picture.side, picture.side, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, picture.pixels.data());
}

}  // namespace

Patterns::Patterns() {
  Picture picture = blank();
  paint(picture, 0, fractal(1, 16, 0.52F));
  for (int n = 0; n < kSide * kSide; ++n)
    for (int corner = 1; corner < 4; ++corner)
      picture.pixels[n][corner] =
          picture.pixels[(n / kSide + corner / 2) % kSide * kSide + (n + corner % 2) % kSide].r;
  glBindTexture(GL_TEXTURE_2D, clouds_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  upload(picture, 0);
}

const Texture& Patterns::flat() {
  if (flat_) return *flat_;
  Picture picture = blank();
  paint(picture, 1, fractal(2, 32, 0.6F));
  paint(picture, 2, fractal(3, 16, 0.65F));
  glBindTexture(GL_TEXTURE_2D, flat_.emplace());
  for (GLint level = 0;; ++level, picture = picture.halved()) {
    upload(picture, level);
    if (picture.side == 1) break;
  }
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  return *flat_;
}

const Texture& Patterns::billows() {
  if (billows_) return *billows_;
  constexpr int kCells = 4;
  std::vector<std::uint8_t> texels;
  BlockBox{BlockPos{0}, BlockPos{kBillowSide - 1}}.forEach([&](const BlockPos& texel) {
    const glm::vec3 place = glm::vec3{texel} * (float{kCells} / kBillowSide);
    float nearest = 1;
    BlockBox{BlockPos{place} - 1, BlockPos{place} + 1}.forEach([&](const BlockPos& cell) {
      const BlockPos home = cell & (kCells - 1);
      const auto offset = [&](int axis) {
        return chanceAt((home.x * kCells + home.y) * kCells + home.z + 64 * axis);
      };
      nearest = std::min(
          nearest,
          glm::distance(place, glm::vec3{cell} + glm::vec3{offset(0), offset(1), offset(2)}));
    });
    texels.push_back(levelOf(nearest * nearest * 1.3F));
  });
  glBindTexture(GL_TEXTURE_3D, billows_.emplace());
  glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexImage3D(GL_TEXTURE_3D, 0, GL_R8, kBillowSide, kBillowSide, kBillowSide, 0, GL_RED,
               GL_UNSIGNED_BYTE, texels.data());
  return *billows_;
}

}  // namespace farfell
