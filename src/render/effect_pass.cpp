#include "render/effect_pass.h"

#include <algorithm>

namespace farfell {

std::vector<Effect> effectsFor(Effect chosen, Block medium) {
  std::vector<Effect> effects;
  if (medium != Block::Air && typeOf(chosen).fluid != medium)
    effects.push_back(medium == Block::Lava ? Effect::Molten : Effect::Caustics);
  if (chosen != Effect::None) effects.push_back(chosen);
  return effects;
}

const Program& EffectPass::prepare(Effect effect) {
  std::optional<Program>& program = programs_[static_cast<int>(effect)];
  if (program) return *program;
  const std::string file = "effects/" + std::string{typeOf(effect).shader} + ".frag";
  return program.emplace(Program{shaders_, "screen.vert", file, {"scene", "depths"}});
}

void EffectPass::apply(std::span<const Effect> effects, const Canvas& target) {
  const OffscreenCanvas* source = scene_.get();
  const GLuint depth = source->depth;
  const bool scaled = source->size != target.size;
  glBindVertexArray(noVertices_);
  for (std::size_t n = 0; n < effects.size(); ++n) {
    const Effect effect = effects[n];
    const bool last = n + 1 == effects.size() && !scaled;
    const OffscreenCanvas* next = last ? nullptr : &sized(between_.at(n), source->size);
    (last ? target : next->canvas()).bind();
    prepare(effect).use();
    bindTexture(0, GL_TEXTURE_2D, source->colour);
    bindTexture(1, GL_TEXTURE_2D, depth);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    source = next;
  }
  if (source == nullptr) return;
  target.bind();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
  glBlitFramebuffer(0, 0, source->size.x, source->size.y, 0, 0, target.size.x, target.size.y,
                    GL_COLOR_BUFFER_BIT, GL_LINEAR);
  target.bind();
}

OffscreenCanvas& EffectPass::sized(std::unique_ptr<OffscreenCanvas>& canvas, glm::ivec2 size) {
  if (!canvas || canvas->size != size) canvas = std::make_unique<OffscreenCanvas>(size);
  return *canvas;
}

}  // namespace farfell
