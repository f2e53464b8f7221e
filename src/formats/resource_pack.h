#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "formats/texture_strip.h"

namespace farfell {

/// The block textures of a Minecraft resource pack. It is for one thread at a time.
class ResourcePack {
 public:
  static constexpr std::int64_t kMostFileBytes = 64 << 20;
  static constexpr std::int64_t kMostBytes = std::int64_t{2} << 30;
  /// 1,024 wide with 32 frames, for instance.
  static constexpr std::int64_t kMostFilePixels = 1 << 25;
  static constexpr std::int64_t kMostPixels = 1 << 30;

  /// A folder or zip that is the pack or holds it, or its pack.mcmeta. Throws Failure.
  explicit ResourcePack(std::filesystem::path path);

  /// By its name in textures/, whatever the pack's version of Minecraft calls it. Nothing if it is
  /// missing or unreadable. Throws Failure past the limits on pixels.
  std::optional<TextureStrip> texture(const std::string& name);

  struct File {
    std::uint64_t bytes = 0;
    std::function<QByteArray()> read;  ///< Gives nothing if it cannot.
  };

 private:
  std::optional<TextureStrip> decode(const std::string& fileName);

  std::filesystem::path path_;
  std::map<std::string, File> files_;
  std::int64_t pixels_ = 0;
};

/// Whether this is a folder, a zip or a pack.mcmeta, none of which the game has another use for.
bool looksLikePack(const std::filesystem::path& path);

}  // namespace farfell
