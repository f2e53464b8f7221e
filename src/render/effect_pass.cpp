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
  const OffscreenCanvas* source = &sized(scene_, target.size);
  const GLuint depth = source->depth;
  glBindVertexArray(noVertices_);
  for (const Effect& effect : effects) {
    const OffscreenCanvas* next =
        &effect == &effects.back() ? nullptr : &sized(between_, target.size);
    (next != nullptr ? next->canvas() : target).bind();

    prepare(effect).use();
    bindTexture(0, GL_TEXTURE_2D, source->colour);
    bindTexture(1, GL_TEXTURE_2D, depth);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    source = next;
  }
}

OffscreenCanvas& EffectPass::sized(std::optional<OffscreenCanvas>& canvas, glm::ivec2 size) {
  return canvas && canvas->size == size ? *canvas : canvas.emplace(size);
}

}  // namespace farfell
