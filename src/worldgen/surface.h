#pragma once

#include "worldgen/rivers.h"

namespace farfell {

/// The one surface function, which chunks, far terrain, maps, plans and searches all sample.
/// A column's Ground depends only on where it is and on the stride.
class Surface {
 public:
  explicit Surface(Key key) : relief_(key / "relief"), rivers_(key / "rivers", relief_) {}

  std::vector<Ground> over(const Grid& grid) const;

  /// The same as over() gives at stride 1, for scattered columns, at five times the cost of each.
  std::vector<Ground> at(std::span<const ColumnPos> columns) const;
  Ground at(ColumnPos column) const { return at(std::span{&column, 1}).front(); }

  /// Looks at no neighbours: slopes are left at 0, and the very edge of a bank may be too low.
  std::vector<Ground> glance(std::span<const ColumnPos> columns, int stride = 1) const;

  const Relief& relief() const { return relief_; }
  const Rivers& rivers() const { return rivers_; }

 private:
  Relief relief_;
  Rivers rivers_;
};

}  // namespace farfell
