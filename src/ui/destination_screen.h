#pragma once

#include "ui/screen.h"
#include "worldgen/feature.h"

namespace farfell {

/// Offers every biome and landmark. It closes before the choice is acted on.
class DestinationScreen : public Screen {
 public:
  explicit DestinationScreen(const std::function<void(const Destination&)>& chosen);
};

QString titleOf(const Destination& destination);

}  // namespace farfell
