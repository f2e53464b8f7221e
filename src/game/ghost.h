#pragma once

#include "game/cargo.h"
#include "game/preview.h"

namespace farfell {

// The corner of each is the lowest one of its box. Air and void are not shown.
std::shared_ptr<const Ghost> ghostOf(const Stroke& stroke);
std::shared_ptr<const Ghost> ghostOf(const Cargo& cargo);
/// Shows what is cleared too.
Preview previewOf(const ChangeSet& changes);

}  // namespace farfell
