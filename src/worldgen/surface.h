#pragma once

#include <memory>

#include "worldgen/graft.h"
#include "worldgen/rivers.h"

namespace farfell {

/// The one surface function, which chunks, far terrain, maps, plans and searches all sample.
/// A column's Ground depends only on where it is and on the stride.
class Surface {
 public:
  explicit Surface(Key key) : key_(key), seeded_(std::make_shared<const Seeded>(key)) {}

  /// The same relief and rivers, with these patches laid over them in order.
  Surface with(std::span<const LandPatch> patches) const;

  std::vector<Ground> over(const Grid& grid) const;

  /// The same as over() gives at stride 1, for scattered columns, at five times the cost of each.
  std::vector<Ground> at(std::span<const ColumnPos> columns) const;
  Ground at(ColumnPos column) const { return at(std::span{&column, 1}).front(); }

  /// Looks at no neighbours: slopes are left at 0, and the very edge of a bank may be too low.
  std::vector<Ground> glance(std::span<const ColumnPos> columns, int stride = 1) const;

  /// Whether patches have left the ground as it was in a clearing.
  bool isNatural(const Clearing& clearing) const;

  const Relief& relief() const { return seeded_->relief; }
  const Rivers& rivers() const { return seeded_->rivers; }

 private:
  struct Seeded {
    explicit Seeded(Key key) : relief(key / "relief"), rivers(key / "rivers", relief) {}

    Relief relief;
    Rivers rivers;
  };

  Key key_;
  std::shared_ptr<const Seeded> seeded_;
  std::vector<Graft> grafts_;
};

}  // namespace farfell
