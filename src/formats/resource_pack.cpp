#include "formats/resource_pack.h"

#include <zip.h>

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QImageReader>
#include <QRegularExpression>
#include <algorithm>
#include <memory>
#include <vector>

#include "core/error.h"

namespace farfell {
namespace {

using Path = std::filesystem::path;
using File = ResourcePack::File;
/// By their paths within the folder or zip.
using Listing = std::map<QString, File>;

constexpr const char* kManifest = "pack.mcmeta";

Failure refusal(const Path& path, const std::string& cause) {
  return Failure{"cannot use " + path.string() + " as a resource pack: " + cause};
}

bool beginsAsZip(const Path& path) {
  QFile file{path};
  return QFileInfo{path}.isFile() && file.open(QIODevice::ReadOnly) && file.read(2) == "PK";
}

/// Looks only where textures can be, since the folder may be anything up to a whole disk.
Listing listFolder(const Path& path) {
  const QDir top{path};
  Listing listing;
  for (const QString& root : top.entryList(QDir::Dirs | QDir::NoDotDot)) {
    for (const char* ending : {"block", "blocks"}) {
      const QDir folder{top.filePath(root + "/assets/minecraft/textures/" + ending)};
      for (const QFileInfo& info : folder.entryInfoList(QDir::Files)) {
        const auto read = [info] {
          QFile file{info.filePath()};
          return file.open(QIODevice::ReadOnly) ? file.read(info.size()) : QByteArray{};
        };
        listing[top.relativeFilePath(info.absoluteFilePath())] = {
            static_cast<std::uint64_t>(info.size()), read};
      }
    }
  }
  return listing;
}

/// No more is unpacked than the zip's directory declares.
QByteArray unpack(zip_t& zip, const zip_stat_t& entry) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{
      zip_fopen_index(&zip, entry.index, 0), zip_fclose};
  QByteArray bytes{static_cast<qsizetype>(entry.size), Qt::Uninitialized};
  return file && zip_fread(file.get(), bytes.data(), entry.size) == bytes.size() ? bytes
                                                                                 : QByteArray{};
}

Listing listZip(const Path& path) {
  if (!QFileInfo{path}.isReadable())
    throw refusal(path, "it may not be read; check its permissions");
  if (!beginsAsZip(path))
    throw refusal(path, "it is neither a folder nor a zip; unpack other archives first");
  zip_t* opened = zip_open(path.c_str(), ZIP_RDONLY, nullptr);
  if (opened == nullptr) throw refusal(path, "the zip is cut short or damaged; fetch it again");
  const std::shared_ptr<zip_t> zip{opened, zip_discard};
  Listing listing;
  zip_stat_t entry;
  for (zip_uint64_t n = 0; zip_stat_index(zip.get(), n, 0, &entry) == 0; ++n) {
    if (entry.encryption_method != ZIP_EM_NONE)
      throw refusal(path, "the zip has a password; unpack it first");
    // Some Windows tools write their own separator.
    listing[QString{entry.name}.replace('\\', '/')] = {
        entry.size, [zip, entry] { return unpack(*zip, entry); }};
  }
  return listing;
}

/// The files of the outermost pack's block folder, by their names alone.
std::map<std::string, File> blockFilesOf(const Listing& listing, const Path& path) {
  const QRegularExpression layout{
      R"(^(.*/|)assets/minecraft/textures/block(s?)/(\w+\.png(?:\.mcmeta)?)$)",
      QRegularExpression::CaseInsensitiveOption};
  // Deeper ones are a pack's own overlays and extras.
  std::map<qsizetype, std::map<QString, std::map<std::string, File>>> packsByDepth;
  for (const auto& [name, file] : listing) {
    const QRegularExpressionMatch parts = layout.match(name);
    if (!parts.hasMatch()) continue;
    const QString root = parts.captured(1);
    // In the listing's order block/ comes before the older blocks/, and so wins.
    packsByDepth[root.count('/')][root].emplace(parts.captured(3).toLower().toStdString(), file);
  }
  if (packsByDepth.empty())
    throw refusal(path, "it has no block textures; they belong in assets/minecraft/textures/block");
  const auto& packs = packsByDepth.begin()->second;
  if (packs.size() > 1)
    throw refusal(path, "it holds " + std::to_string(packs.size()) +
                            " packs; choose the folder of one, such as " +
                            packs.begin()->first.toStdString());
  return packs.begin()->second;
}

}  // namespace

ResourcePack::ResourcePack(Path path) : path_(std::move(path)) {
  const QFileInfo info{path_};
  if (!info.exists()) throw refusal(path_, "there is no such file or folder; check the path");
  files_ = blockFilesOf(info.isDir()                    ? listFolder(path_)
                        : path_.filename() == kManifest ? listFolder(info.filesystemAbsolutePath())
                                                        : listZip(path_),
                        path_);
  std::uint64_t bytes = 0;
  for (const auto& [name, file] : files_) {
    if (file.bytes > kMostFileBytes)
      throw refusal(path_, name + " is over " + std::to_string(kMostFileBytes >> 20) +
                               " MiB; use a smaller edition");
    bytes += file.bytes;
  }
  if (bytes > kMostBytes)
    throw refusal(path_, "its block textures come to over " + std::to_string(kMostBytes >> 30) +
                             " GiB; use a smaller edition");
}

std::optional<TextureStrip> ResourcePack::texture(const std::string& name) {
  static const std::map<std::string, std::vector<std::string>> kOtherNames{
      {"short_grass", {"grass", "tallgrass"}},
      {"reeds", {"sugar_cane"}},
      {"grass_block_top", {"grass_top"}},
      {"grass_block_side", {"grass_side"}},
      {"grass_block_side_overlay", {"grass_side_overlay"}}};
  std::optional<TextureStrip> strip = decode(name + ".png");
  if (const auto others = kOtherNames.find(name); others != kOtherNames.end())
    for (const std::string& other : others->second)
      if (!strip) strip = decode(other + ".png");
  return strip;
}

std::optional<TextureStrip> ResourcePack::decode(const std::string& fileName) {
  const auto contentOf = [&](const std::string& name) {
    const auto file = files_.find(name);
    return file != files_.end() ? file->second.read() : QByteArray{};
  };
  QByteArray bytes = contentOf(fileName);
  if (bytes.isEmpty()) return std::nullopt;
  QBuffer buffer{&bytes};
  QImageReader reader{&buffer};
  const QSize size = reader.size();
  if (size.isEmpty()) return std::nullopt;
  const std::int64_t pixels = std::int64_t{size.width()} * size.height();
  if (pixels > kMostFilePixels)
    throw refusal(path_, fileName + " has over " + std::to_string(kMostFilePixels >> 20) +
                             " megapixels; use a smaller edition");
  pixels_ += pixels;
  if (pixels_ > kMostPixels)
    throw refusal(path_, "its block textures have over " + std::to_string(kMostPixels >> 20) +
                             " megapixels; use a smaller edition");
  const QImage image = reader.read();
  if (image.isNull()) return std::nullopt;
  return TextureStrip{image, contentOf(fileName + ".mcmeta")};
}

bool looksLikePack(const Path& path) {
  return QFileInfo{path}.isDir() || path.filename() == kManifest || beginsAsZip(path);
}

}  // namespace farfell
