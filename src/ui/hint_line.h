#pragma once

#include <QImage>

#include "game/hint.h"
#include "ui/control_names.h"

namespace farfell {

/// A tool's name and its keys, as caps, on as many lines of that width as they need. If `share` is
/// given, a bar along the bottom shows it. Sizes are in logical pixels, of `scale` real ones.
QImage paintHint(const Hint& hint, std::optional<double> share, const Bindings& bindings,
                 double width, double scale);

}  // namespace farfell
