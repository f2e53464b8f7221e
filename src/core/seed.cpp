#include "core/seed.h"

#include "core/hash.h"
#include "core/text.h"

namespace farfell {

Seed Seed::fromText(std::string_view text) {
  const auto hashed = static_cast<std::int64_t>(hashOfText(trimmed(text)));
  return {numberFrom<std::int64_t>(text).value_or(hashed)};
}

}  // namespace farfell
