#pragma once

#include <stdexcept>

namespace farfell {

/// Something that the player can mend. The message is one line that names the cause and the mend.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A command that was called wrongly.
struct UsageError : Failure {
  using Failure::Failure;
};

}  // namespace farfell
