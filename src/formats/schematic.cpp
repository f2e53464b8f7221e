#include "formats/schematic.h"

#include <utility>

namespace farfell {

Schematic::Schematic(ByteSpan file, Progress& progress) : file_(file) {
  using namespace std::string_view_literals;
  // Bedrock Edition's NBT is little-endian and never gzipped.
  if (textOf(file).starts_with("\x0a\0\0\x03\x0e\0format_version"sv))
    throw Failure{"is a Bedrock Edition structure; convert it to .schem with Amulet"};

  NbtReader nbt{file, progress};
  nbt.fields([&](const std::string& name) {
    if (name == "blocks" && nbt.tag() == Tag::List)
      throw Failure{
          "is a structure block's .nbt file; place it in Minecraft, and save it as .schem with "
          "WorldEdit's //copy and //schem save"};
    if (name == "Regions")
      litematic_.readRegions(nbt);
    else if (name == "Schematic")  // Version 3 is one level deeper.
      nbt.fields([&](const std::string& inner) { sponge_.readField(inner, nbt); });
    else
      sponge_.readField(name, nbt);
  });
  nbt.finish();

  if (litematic_.found())
    litematic_.requireWhole();
  else if (sponge_.found())
    sponge_.requireWhole();
  else
    throw Failure{
        "holds Minecraft data but no schematic; save the build as .schem with WorldEdit's //copy "
        "and //schem save"};
}

ImportedModel Schematic::build(Translator translator, Progress& progress) const {
  Volume blocks = litematic_.found() ? litematic_.build(file_, translator, progress)
                                     : sponge_.build(file_, translator, progress);
  translator.steady(blocks);
  return {std::move(blocks), translator.substituted()};
}

}  // namespace farfell
