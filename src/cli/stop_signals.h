#pragma once

#include "save/files.h"

namespace farfell {

/// Turns SIGTERM, SIGINT and SIGHUP into a descriptor that becomes readable, so that the game can
/// save before it ends. It must be made before any thread is, since threads inherit the mask.
Descriptor catchStopSignals();

}  // namespace farfell
