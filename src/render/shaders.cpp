#include "render/shaders.h"

namespace farfell {
namespace {

struct Stages {
  const char* vertex;
  const char* fragment;
};

/// In the order of Shader. The effects are numbered on from these.
constexpr auto kStages = std::to_array<Stages>({
    {"plain/matte", "plain/matte"},
    {"plain/distant", "shown"},
    {"plain/cutout", "plain/cutout"},
    {"plain/lustrous", "plain/lustrous"},
    {"plain/blended", "plain/blended"},
    {"plain/relief", "plain/relief"},
    {"plain/rope", "plain/matte"},
    {"plain/sky", "plain/sky"},
    {"rich/opaque", "rich/opaque"},
    {"rich/cutout", "rich/cutout"},
    {"rich/blended", "rich/blended"},
    {"rich/relief", "rich/relief"},
    {"rich/rope", "rich/opaque"},
    {"screen", "rich/sky"},
    {"rich/shadow", "rich/shadow"},
    {"rich/shadow", "rich/dapple"},
    {"rich/rope_shadow", "rich/shadow"},
    {"screen", "rich/bloom"},
    {"screen", "rich/develop"},
    {"screen", "sun"},
    {"screen", "moon"},
    {"stars", "stars"},
    {"screen", "flat_clouds"},
    {"screen", "deep_clouds"},
    {"screen", "enlarge"},
    {"mote", "shown"},
    {"precipitation", "precipitation"},
    {"outline", "preview"},
    {"ghost", "preview"},
    {"sprite", "sprite"},
});
static_assert(kStages.size() == static_cast<std::size_t>(Shader::Sprite) + 1);

Program compile(const ShaderFolder& folder, std::size_t number) {
  using namespace std::string_literals;
  if (number < kStages.size())
    return {folder, kStages[number].vertex + ".vert"s, kStages[number].fragment + ".frag"s};
  const std::string effect{kEffects[number - kStages.size() + 1].shader};
  return {folder, "screen.vert", "effects/" + effect + ".frag"};
}

}  // namespace

const Program& Shaders::use(Effect effect) {
  return use(kStages.size() + static_cast<std::size_t>(effect) - 1);
}

const Program& Shaders::use(std::size_t number) {
  if (!programs_.contains(number)) programs_.emplace(number, compile({}, number));
  programs_.at(number).use();
  return programs_.at(number);
}

void Shaders::load(const ShaderFolder& folder) {
  std::map<std::size_t, Program> programs;
  for (std::size_t n = 0; n < kStages.size() + kEffects.size() - 1; ++n)
    programs.emplace(n, compile(folder, n));
  programs_ = std::move(programs);
}

}  // namespace farfell
