#include "worldgen/feature.h"

#include <string>

namespace farfell {
namespace {

std::string essenceOf(std::string_view name) {
  if (name.ends_with('s') || name.ends_with('S')) name.remove_suffix(1);
  std::string essence;
  for (const char letter : name) {
    if (letter == '_' || letter == '-' || letter == ' ') continue;
    essence += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return essence;
}

}  // namespace

std::vector<Destination> allDestinations() {
  std::vector<Destination> all;
  all.reserve(kBiomeNames.size() + kFeatureNames.size());
  for (std::size_t i = 0; i < kBiomeNames.size(); ++i) all.emplace_back(static_cast<Biome>(i));
  for (std::size_t i = 0; i < kFeatureNames.size(); ++i) all.emplace_back(static_cast<Feature>(i));
  return all;
}

std::string_view nameOf(const Destination& destination) {
  return std::visit([](auto either) { return nameOf(either); }, destination);
}

std::optional<Destination> destinationNamed(std::string_view name) {
  for (const Destination& destination : allDestinations())
    if (essenceOf(nameOf(destination)) == essenceOf(name)) return destination;
  return std::nullopt;
}

}  // namespace farfell
