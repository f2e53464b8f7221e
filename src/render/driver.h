#pragma once

#include <string>

#include "terrain/quality.h"

namespace farfell {

/// The OpenGL implementation, as it names itself.
struct Driver {
  std::string name;

  /// That of the current context.
  static Driver current();

  bool isSoftware() const;
  Preset suitedPreset() const;
};

}  // namespace farfell
