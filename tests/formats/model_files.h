#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "formats/gzip.h"
#include "formats/model.h"
#include "formats/nbt.h"
#include "render/block_images.h"

// Model files spelt out byte by byte, without the writers under test.
namespace farfell::models {

inline const BlockColours& colours() {
  static const BlockColours kColours = BlockImages{}.colours();
  return kColours;
}

inline ByteSpan bytesOf(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline ImportedModel read(std::string_view file, Palette palette = Palette::Paint) {
  Progress progress;
  return readModel(bytesOf(file), palette, colours(), progress);
}

inline testing::AssertionResult refuses(std::string_view file, std::string_view words) {
  try {
    read(file);
    return testing::AssertionFailure() << "it was read";
  } catch (const Failure& failure) {
    if (std::string_view{failure.what()}.find(words) != std::string::npos)
      return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it " << failure.what();
  }
}

inline std::string zipped(std::string_view content) {
  Packer packer;
  packer.put(bytesOf(content));
  return std::string{textOf(packer.finish())};
}

inline std::string big(std::int64_t number, int bytes) {
  std::string spelt;
  while (bytes-- > 0) spelt += static_cast<char>(number >> 8 * bytes);
  return spelt;
}
inline std::string counted(const std::string& text, int bytes) {
  return big(std::ssize(text), bytes) + text;
}
inline std::string field(Tag tag, const std::string& name, const std::string& value) {
  return static_cast<char>(tag) + counted(name, 2) + value;
}
inline std::string compound(const std::string& name, const std::string& fields) {
  return field(Tag::Compound, name, fields + '\0');
}
inline std::string list(const std::string& name, Tag item, int count, const std::string& items) {
  return field(Tag::List, name, static_cast<char>(item) + big(count, 4) + items);
}

inline std::string spongeSize(const BlockPos& size) {
  return field(Tag::Short, "Width", big(size.x, 2)) + field(Tag::Short, "Height", big(size.y, 2)) +
         field(Tag::Short, "Length", big(size.z, 2));
}
inline std::string spongePalette(const std::vector<std::string>& states, int first = 0) {
  std::string entries;
  for (const std::string& state : states) entries += field(Tag::Int, state, big(first++, 4));
  return compound("Palette", entries);
}
inline std::string spongeData(const std::string& varints, const std::string& name = "BlockData") {
  return field(Tag::ByteArray, name, counted(varints, 4));
}

}  // namespace farfell::models
