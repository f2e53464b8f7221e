#pragma once

#include <span>
#include <string>
#include <string_view>

#include "noise/random.h"

namespace farfell {

/// One way to rewrite a symbol. Among the rules for a symbol, one is drawn by weight.
struct Rule {
  char symbol = 0;
  std::string_view becomes;
  float weight = 1;
};

/// A stochastic, context-free L-system. Symbols without a rule stand for themselves.
struct Grammar {
  std::string_view axiom;
  std::span<const Rule> rules;
  int generations = 0;

  std::string expand(Random& random) const;
};

/// What lies between the '[' that `word` starts with and its matching ']'.
std::string_view bracketed(std::string_view word);

}  // namespace farfell
