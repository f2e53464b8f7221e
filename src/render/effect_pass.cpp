#include "render/effect_pass.h"

#include <algorithm>

namespace farfell {

std::vector<Effect> effectsFor(Effect chosen, Block medium) {
  std::vector<Effect> effects;
  if (medium != Block::Air && typeOf(chosen).fluid != medium)
    effects.push_back(formOf(medium) == Form::Lava ? Effect::Molten : Effect::Caustics);
  if (chosen != Effect::None) effects.push_back(chosen);
  return effects;
}

void EffectPass::apply(std::span<const Effect> effects, glm::ivec2 sceneSize,
                       const Canvas& target) {
  const OffscreenCanvas* source = &scene_.get({sceneSize});
  const GLuint depth = source->depth();
  for (std::size_t n = 0; n < effects.size(); ++n) {
    const bool last = n + 1 == effects.size() && sceneSize == target.size;
    const OffscreenCanvas* next =
        last ? nullptr : &between_.at(n).get({sceneSize, GL_RGBA8, false});
    (last ? target : next->canvas()).bind();
    shaders_.use(effects[n]);
    bindTexture(1, GL_TEXTURE_2D, depth);
    bindTexture(0, GL_TEXTURE_2D, source->colour());
    screen_.draw();
    source = next;
  }
  if (source != nullptr) source->copyTo(target, false);
}

}  // namespace farfell
