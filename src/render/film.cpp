#include "render/film.h"

#include <vector>

#include <glm/geometric.hpp>

namespace farfell {
namespace {

constexpr glm::ivec2 kSkyTable{24, 32};
/// A picture with more pixels than this is smooth enough, and would need gigabytes for its samples.
constexpr int kMostSampledPixels = 3840 * 2400;

}  // namespace

Canvas Film::begin(glm::ivec2 pixels, const Quality& quality, const Daylight& daylight) {
  tabulateSky(daylight);
  const int samples = 1 << static_cast<int>(quality.levelOf(Flourish::AntiAliasing));
  kind_ = {pixels, GL_RGBA16F, true, pixels.x * pixels.y > kMostSampledPixels ? 1 : samples};
  return scene_.get(kind_).canvas();
}

void Film::tabulateSky(const Daylight& daylight) {
  bindTexture(Shared::SkyTable, GL_TEXTURE_2D, skyTable_);
  const glm::vec4 now{daylight.toSun, daylight.gloom};
  if (glm::distance(now, tabulated_) < 0.0007F) return;
  tabulated_ = now;
  std::vector<glm::vec3> colours;
  for (int n = 0; n < kSkyTable.x * kSkyTable.y; ++n) {
    const glm::vec2 place = glm::vec2{n % kSkyTable.x, n / kSkyTable.x} / glm::vec2{kSkyTable - 1};
    colours.push_back(daylight.skyAt(2 * std::asin(place.x), place.y * place.y));
  }
  skyTable_ = makeTexture(kSkyTable, colours.data(), GL_LINEAR, {GL_RGB16F, GL_RGB, GL_FLOAT});
}

const OffscreenCanvas& Film::resolve() {
  const OffscreenCanvas& resolved = resolved_.get({kind_.size, kind_.format});
  scene_.get(kind_).copyTo(resolved.canvas(), true);
  return resolved;
}

void Film::keepBehind() {
  const OffscreenCanvas& behind = resolve();
  bindTexture(Shared::Behind, GL_TEXTURE_2D, behind.colour());
  bindTexture(Shared::BehindDepths, GL_TEXTURE_2D, behind.depth());
  scene_.get(kind_).canvas().bind();
}

/// Halves the picture again and again, then adds each level back onto the one before.
const Texture& Film::bloomOf(const OffscreenCanvas& scene, int levels) {
  std::vector<const OffscreenCanvas*> chain{&scene};
  const GLint first = shaders_.use(Shader::Bloom).uniform("first");
  for (int n = 0; n < levels; ++n) {
    chain.push_back(&blooms_[n].get({(chain.back()->kind().size + 1) / 2, GL_RGBA16F, false}));
    chain.back()->canvas().bind();
    glUniform1i(first, n == 0 ? 1 : 0);
    bindTexture(0, GL_TEXTURE_2D, chain[n]->colour());
    screen_.draw();
  }
  shaders_.use(Shader::Enlarge);
  glEnable(GL_BLEND);
  for (int n = levels; n > 1; --n) {
    chain[n - 1]->canvas().bind();
    bindTexture(0, GL_TEXTURE_2D, chain[n]->colour());
    screen_.draw();
  }
  glDisable(GL_BLEND);
  return chain[std::min(levels, 1)]->colour();
}

void Film::develop(const Quality& quality, const Canvas& target) {
  const OffscreenCanvas& scene = resolve();
  const Level bloom = quality.levelOf(Flourish::Bloom);
  const int levels = bloom == Level::Off ? 0 : bloom == Level::Simple ? 4 : kBloomLevels;
  bindTexture(2, GL_TEXTURE_2D, bloomOf(scene, levels));
  bindTexture(1, GL_TEXTURE_2D, scene.depth());
  bindTexture(0, GL_TEXTURE_2D, scene.colour());
  target.bind();
  shaders_.use(Shader::Develop);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_ALWAYS);
  screen_.draw();
  glDisable(GL_DEPTH_TEST);
}

}  // namespace farfell
