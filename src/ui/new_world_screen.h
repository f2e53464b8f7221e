#pragma once

#include <QTimer>

#include "core/seed.h"
#include "terrain/workers.h"
#include "ui/screen.h"
#include "voxel/block_colours.h"

class QLabel;
class QLineEdit;

namespace farfell {

/// Asks for a name and a seed, and shows the land around that seed's spawn as it is typed.
class NewWorldScreen : public Screen {
 public:
  NewWorldScreen(const BlockColours& colours,
                 const std::function<void(const QString&, Seed)>& create);

 private:
  Seed seed() const;
  void followSeed();

  const BlockColours colours_;
  QLineEdit* seed_;
  QLabel* preview_;
  Seed offered_;  ///< Stands in while none is typed.
  std::optional<Seed> previewed_;
  QTimer follower_;
  Workers painter_{1};
};

}  // namespace farfell
