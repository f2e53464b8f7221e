#include "worldgen/lsystem.h"

#include <array>

namespace farfell {
namespace {

const Rule* draw(std::span<const Rule> rules, char symbol, Random& random) {
  const Rule* drawn = nullptr;
  float total = 0;
  for (const Rule& rule : rules) {
    if (rule.symbol != symbol) continue;
    total += rule.weight;
    if (drawn == nullptr || random.chance(rule.weight / total)) drawn = &rule;
  }
  return drawn;
}

}  // namespace

std::string Grammar::expand(Random& random) const {
  std::array<bool, 256> rewritten{};
  for (const Rule& rule : rules) rewritten[static_cast<unsigned char>(rule.symbol)] = true;
  const auto isRewritten = [&](char symbol) {
    return rewritten[static_cast<unsigned char>(symbol)];
  };

  // With no context to wait for, a symbol can be taken through all its generations at once.
  std::string word;
  const auto write = [&](auto&& self, std::string_view part, int generation) -> void {
    for (const char symbol : part) {
      if (generation < generations && isRewritten(symbol))
        self(self, draw(rules, symbol, random)->becomes, generation + 1);
      else
        word += symbol;
    }
  };
  write(write, axiom, 0);
  return word;
}

std::string_view bracketed(std::string_view word) {
  int depth = 0;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (word[i] == '[') ++depth;
    if (word[i] == ']' && --depth == 0) return word.substr(1, i - 1);
  }
  return word.substr(1);
}

}  // namespace farfell
