#pragma once

#include <cstdint>
#include <string_view>

namespace farfell {

/// A bijection in which every input bit affects every output bit (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

/// Folds integers into a hash. Their order matters, and the result is the same on every machine.
constexpr std::uint64_t hashOf(std::uint64_t hash, auto... values) {
  ((hash = scramble(hash + 0x9e3779b97f4a7c15U + scramble(static_cast<std::uint64_t>(values)))),
   ...);
  return hash;
}

constexpr std::uint64_t hashOfText(std::string_view text) {
  std::uint64_t hash = 0;
  for (const char letter : text) hash = hashOf(hash, static_cast<unsigned char>(letter));
  return hash;
}

}  // namespace farfell
