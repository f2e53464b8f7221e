#pragma once

#include "formats/litematic.h"
#include "formats/model.h"
#include "formats/sponge.h"

namespace farfell {

/// A Sponge or Litematica file, which must outlive it. Its fields come in any order, so one pass
/// learns what is in it and another unpacks the blocks straight into their cells.
class Schematic {
 public:
  /// The first pass, which checks that the file is whole and fits a Volume in little memory.
  Schematic(ByteSpan file, Progress& progress);

  BlockPos size() const { return litematic_.found() ? litematic_.size() : sponge_.size(); }
  ImportedModel build(Translator translator, Progress& progress) const;

 private:
  ByteSpan file_;
  Sponge sponge_;
  Litematic litematic_;
};

}  // namespace farfell
