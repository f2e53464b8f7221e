#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/error.h"

// What the readers of binary files share.
namespace farfell {

using ByteSpan = std::span<const std::uint8_t>;

inline std::string_view textOf(ByteSpan bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

[[noreturn]] inline void failAsCutShort() { throw Failure{"is cut short; download it again"}; }

[[noreturn]] inline void failAsDamaged(const std::string& sign) {
  throw Failure{"is damaged (" + sign + "); download or save it again"};
}

}  // namespace farfell
