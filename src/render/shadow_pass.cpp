#include "render/shadow_pass.h"

#include <unordered_set>

#include <glm/gtc/type_ptr.hpp>

namespace farfell {
namespace {

/// Depth reaches this many radii each way. Casters nearer the light are pressed flat against it.
constexpr double kDepthReach = 2;

/// The piece of a coarser level that covers the same ground.
Piece coarsened(const Piece& piece, int level) {
  if (piece.tile.level >= level) return piece;
  const TilePos area = TilePos::of(piece.area().chunk(), level - 1);
  return {TilePos::of(area.chunk(), level), (area.x & 1) | (area.z & 1) << 1};
}

bool fallsIn(const glm::mat4& toCascade, const ViewBox& box) {
  const glm::vec3 middle = toCascade * glm::vec4{(box.low + box.high) / 2.F, 1};
  glm::vec3 reach{0};
  for (int axis = 0; axis < 3; ++axis)
    reach += glm::abs(glm::vec3{toCascade[axis]}) * (box.high[axis] - box.low[axis]) / 2.F;
  return std::abs(middle.x) < 1 + reach.x && std::abs(middle.y) < 1 + reach.y &&
         middle.z < 1 + reach.z;
}

}  // namespace

std::span<const ShadowPass::Plan> ShadowPass::plansFor(Level level) {
  static constexpr std::array kSimple{Plan{28, 0, 1}, Plan{120, 0, 2}, Plan{600, 2, 4},
                                      Plan{4000, 4, 8}};
  static constexpr std::array kFull{Plan{22, 0, 1}, Plan{70, 0, 1}, Plan{240, 0, 4},
                                    Plan{900, 2, 4}, Plan{6000, 4, 4}};
  if (level == Level::Off) return {};
  return level == Level::Full ? std::span<const Plan>{kFull} : kSimple;
}

void ShadowPass::allocate(Level level) {
  level_ = level;
  side_ = level == Level::Full ? 2048 : level == Level::Simple ? 1024 : 1;
  cascades_ = {};
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT16, side_, side_, kMostCascades, 0,
               GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, nullptr);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

std::size_t ShadowPass::draw(const Frame& frame, const Daylight& daylight, TileStore& tiles) {
  const Level level = frame.quality.levelOf(Flourish::Shadows);
  bindTexture(Shared::ShadowMaps, GL_TEXTURE_2D_ARRAY, maps_);
  if (level != level_ || side_ == 0) allocate(level);

  const glm::dvec3 back = daylight.toLight;
  const glm::dvec3 up = daylight.pole;
  const glm::dmat3 axes = glm::transpose(glm::dmat3{glm::cross(up, back), up, back});
  struct {
    std::array<glm::mat4, kMostCascades> matrices{};
    std::array<glm::vec4, kMostCascades> sizes{};
  } uniforms;

  std::size_t quads = 0;
  const std::span<const Plan> plans = plansFor(level);
  for (int n = 0; n < std::ssize(plans); ++n) {
    Cascade& cascade = cascades_[n];
    const double texel = 2 * plans[n].radius / side_;
    const bool outdated = glm::distance(cascade.centre, frame.eye) > 0.07 * plans[n].radius ||
                          glm::distance(cascade.axes[0], axes[0]) > 0.004 || frame.still;
    if (outdated || (frames_ + n) % plans[n].period == 0) {
      const glm::dvec3 from = frame.still ? frame.eye : cascade.centre;
      cascade = {from + glm::round(axes * (frame.eye - from) / texel) * texel * axes, axes};
      quads += drawCasters(n, frame, daylight, tiles);
    }
    uniforms.matrices[n] = matrixOf(n, frame.eye);
    const int coarseness = plans[n].finestLevel > 0 ? 1 << plans[n].finestLevel : 0;
    uniforms.sizes[n] = {plans[n].radius, texel, coarseness + 0.5 * texel, 0};
  }
  ++frames_;
  glBindBufferBase(GL_UNIFORM_BUFFER, kShadowsBinding, uniforms_);
  glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
  return quads;
}

glm::mat4 ShadowPass::matrixOf(int n, const glm::dvec3& eye) const {
  const glm::dvec3 scale = glm::dvec3{1, 1, -1 / kDepthReach} / plansFor(level_)[n].radius;
  glm::mat4 matrix{1};
  for (int axis = 0; axis < 3; ++axis) matrix[axis] = {cascades_[n].axes[axis] * scale, 0};
  matrix[3] = {cascades_[n].axes * (eye - cascades_[n].centre) * scale, 1};
  return matrix;
}

std::size_t ShadowPass::drawCasters(int n, const Frame& frame, const Daylight& daylight,
                                    TileStore& tiles) {
  Canvas{framebuffer_, glm::ivec2{side_}}.bind();
  glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps_, 0, n);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_CLAMP);

  // A tile is never delivered before its parents, so the coarser ones are all there.
  int top = 0;
  for (const Piece& piece : frame.pieces) top = std::max(top, piece.tile.level);
  const int level = std::min(plansFor(level_)[n].finestLevel, top);
  std::vector<Piece> casters;
  std::unordered_set<std::uint64_t> taken;
  for (const Piece& piece : frame.pieces)
    if (const Piece caster = coarsened(piece, level);
        level == 0 || taken.insert(caster.area().key()).second)
      casters.push_back(caster);

  const glm::mat4 toCascade = matrixOf(n, frame.eye);
  std::size_t quads = 0;
  const auto use = [&](Shader shader) -> const Program& {
    const Program& program = shaders_.use(shader);
    glUniformMatrix4fv(program.uniform("toCascade"), 1, GL_FALSE, glm::value_ptr(toCascade));
    return program;
  };
  const auto cast = [&](Shader shader, std::initializer_list<Batch> batches, bool reliefs) {
    const Program& program = use(shader);
    glUniform1i(program.uniform("fitted"),
                *batches.begin() == Batch::Fittings ? GL_TRUE : GL_FALSE);
    const GLint origin = program.uniform("origin");
    const GLint isBlocks = program.uniform("isBlocks");
    for (const Piece& piece : casters) {
      TileBuffers& tile = tiles.at(piece.tile);
      const Placing placing{piece.tile, frame.eye};
      const auto casts = [&](const Bounds& bounds) {
        if (bounds.empty() || !fallsIn(toCascade, placing.boxOf(bounds))) return false;
        glUniform4fv(origin, 1, glm::value_ptr(placing.origin));
        return true;
      };
      if (const MeshPart& part = tile.blocks.layout().outdoors[piece.part]; casts(part.bounds)) {
        const auto& clusters = tile.blocks.clusters().clusters;
        for (const Batch batch : batches)
          for (const Face face : kFaces)
            if (const int bucket = bucketOf(batch, face);
                glm::dot(glm::vec3{normalOf(face)}, daylight.toLight) > 0)
              runs_.add(clusters[part.starts[bucket]].first,
                        clusters[part.starts[bucket + 1]].first);
        if (!runs_.empty()) {
          glUniform1i(isBlocks, 1);
          tile.blocks.bindUnblended();
          quads += runs_.draw();
        }
      }
      if (!reliefs || !tile.relief || !casts(tile.relief->quarter(piece.part).bounds)) continue;
      glUniform1i(isBlocks, 0);
      tile.relief->drawSheet(piece.part);
    }
  };
  cast(Shader::Shadow, {Batch::Matte, Batch::Lustrous}, true);
  cast(Shader::Dapple, {Batch::Leaves}, false);
  cast(Shader::Dapple, {Batch::Fittings}, false);
  if (level == 0 && !frame.ropes.empty())
    ropes_.draw(use(Shader::RopeShadow), frame,
                [&](const ViewBox& box) { return fallsIn(toCascade, box); });
  glDisable(GL_DEPTH_CLAMP);
  return quads;
}

}  // namespace farfell
