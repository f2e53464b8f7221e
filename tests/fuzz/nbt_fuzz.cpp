#include "formats/schematic.h"
#include "fuzzing.h"

using namespace farfell;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) try {
  static const Translator kTranslator{BlockColours{}};
  Progress progress;
  const Schematic schematic{{bytes, count}, progress};
  if (!isWorthBuilding(schematic.size())) return 0;
  const ImportedModel model = schematic.build(kTranslator, progress);

  for (const Block block : model.blocks.cells()) require(rowOf(block) < kBlockTable.size());
  for (const auto& [theirs, ours] : model.substituted)
    require(formOf(blockNamed(ours).value()) != Form::None);
  return 0;
} catch (const Failure&) {
  return 0;
}
