#include "worldgen/lsystem.h"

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
  std::string word{axiom};
  for (int generation = 0; generation < generations; ++generation) {
    std::string next;
    for (const char symbol : word) {
      if (const Rule* rule = draw(rules, symbol, random))
        next += rule->becomes;
      else
        next += symbol;
    }
    word = std::move(next);
  }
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
