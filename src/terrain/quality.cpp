#include "terrain/quality.h"

#include <array>
#include <cctype>

#include "core/text.h"

namespace farfell {
namespace {

constexpr std::array<std::string_view, 3> kPresetNames{"low", "medium", "high"};

}  // namespace

std::string_view nameOf(Preset preset) { return kPresetNames[static_cast<int>(preset)]; }

std::optional<Preset> presetNamed(std::string_view name) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  for (std::size_t n = 0; n < kPresetNames.size(); ++n)
    if (std::ranges::equal(trimmed(name), kPresetNames[n], {}, lower))
      return static_cast<Preset>(n);
  return std::nullopt;
}

}  // namespace farfell
