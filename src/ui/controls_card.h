#pragma once

#include "ui/bindings.h"

class QWidget;

namespace farfell {

/// The keys that a newcomer needs, on a card that lets the game be played beneath it.
QWidget* makeControlsCard(const Bindings& bindings, QWidget& parent);

}  // namespace farfell
