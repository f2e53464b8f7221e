#include "game/cargo.h"

#include <QFile>

#include "core/text.h"
#include "formats/height_export.h"
#include "game/ropes.h"
#include "save/whole_file.h"

namespace farfell {
namespace {

/// For the messages that complete a sentence about a file.
auto about(const std::string& subject, auto&& work) {
  try {
    return work();
  } catch (const Failure& failure) {
    throw Failure{subject + " " + failure.what()};
  }
}

Cargo readImage(const Path& path, ImportOptions options, const BlockColours& colours,
                Progress& progress) {
  options.image.palette = options.palette.value_or(Palette::Blocks);
  if (options.use == ImageUse::Terrain)
    return {{}, readTerrain(path, options.image, colours, progress)};
  return {{},
          std::make_shared<const Volume>(readPicture(path, options.image, colours, progress)),
          {},
          true};
}

Cargo readAny(const Path& path, const ImportOptions& options, const BlockColours& colours,
              Progress& progress) {
  if (isImage(path)) return readImage(path, options, colours, progress);
  if (std::error_code ignored; is_directory(path, ignored))
    throw Failure{path.string() + " is a folder; choose a file"};
  QFile file{path};
  if (!file.open(QIODevice::ReadOnly))
    throw Failure{"cannot open " + path.string() + " (" + file.errorString().toStdString() +
                  "); check the name"};
  if (file.size() == 0) throw Failure{path.string() + " is empty; save or download it again"};
  const std::uint8_t* first = file.map(0, file.size());
  const std::span bytes{first, first == nullptr ? 0 : static_cast<std::size_t>(file.size())};
  if (!isModel(bytes))
    throw Failure{path.string() + " is no image or model that Farfell reads; choose a PNG, JPEG, " +
                  "BMP, WebP, TIFF, .vox, .schem or .litematic file"};
  auto [blocks, substituted] = about(path.string(), [&] {
    return readModel(bytes, options.palette.value_or(Palette::Paint), colours, progress);
  });
  return {{}, std::make_shared<const Volume>(std::move(blocks)), std::move(substituted)};
}

Bytes bytesOf(const Edits& land, const BlockBox& box, ExportFormat format, const Looks& looks,
              Effort effort) {
  if (format == ExportFormat::HeightMap)
    return heightMapPng(box.size().x, box.size().z, topsOf(land, box, effort));
  const Volume blocks = copyOf(land, box, effort);
  return about("the box", [&] {
    return format == ExportFormat::Schem ? writeSchem(blocks, looks.colours, effort.progress)
           : format == ExportFormat::Vox ? writeVox(blocks, looks.colours, effort.progress)
                                         : writeGlb(blocks, looks.pictures, effort.progress);
  });
}

}  // namespace

BlockPos Cargo::size() const {
  const auto* patch = std::get_if<LandPatch>(&content);
  return patch != nullptr ? patch->box().size() : std::get<Blocks>(content)->size();
}

std::int64_t Cargo::count() const {
  const auto* patch = std::get_if<LandPatch>(&content);
  return patch != nullptr ? patch->blocks() : std::get<Blocks>(content)->count();
}

Cargo Cargo::turned(Turn turn) const {
  Cargo result = *this;
  result.content = std::make_shared<const Volume>(std::get<Blocks>(content)->turned(turn));
  for (RopePlan& rope : result.ropes) rope = rope.turned(turn, size());
  return result;
}

Cargo readCargo(const Path& path, const ImportOptions& options, const BlockColours& colours,
                Progress& progress) {
  Cargo cargo = readAny(path, options, colours, progress);
  cargo.title = "Import " + path.filename().string();
  return cargo;
}

int restingHeight(const Terrain& terrain, const Cargo& cargo, ColumnPos corner) {
  const BlockPos size = cargo.size();
  // Where it would not fit, as near to that as it does.
  const auto fitting = [&](int y) { return std::max(std::min(y, kWorldHeight - size.y), 0); };
  if (const auto* patch = std::get_if<LandPatch>(&cargo.content))
    return fitting(patch->box().min.y);

  const int stride = (std::max(size.x, size.z) + 255) / 256;
  const Grid grid{corner, stride, (size.x - 1) / stride + 1, (size.z - 1) / stride + 1};
  std::vector<SurfaceColumn> columns(grid.size());
  terrain.generator().survey(grid, columns);
  overlayEdits(terrain.editsAround(grid), grid, columns);
  std::vector<int> heights;
  for (const SurfaceColumn& column : columns) {
    const bool passedOver = size.y > 1 && formOf(column.cover) == Form::Leaves;
    heights.push_back(std::max<int>(
        {static_cast<int>(column.ground), column.fluidTop, passedOver ? 0 : column.coverTop}));
  }
  std::ranges::sort(heights);
  return fitting(size.y == 1 ? heights.back() : heights[heights.size() / 2]);
}

BlockBox unload(Editor& editor, const Cargo& cargo, const BlockPos& corner, bool withAir) {
  const BlockBox box{corner, corner + cargo.size() - 1};
  if (box.min.y < 0 || box.max.y >= kWorldHeight)
    throw Failure{"it is " + counted(box.size().y, "block") +
                  " tall and does not fit the world's " + "height at Y " +
                  std::to_string(corner.y) + "; put it between Y 0 and " +
                  std::to_string(kWorldHeight - box.size().y)};
  if (box.within(kWholeWorld) != box)
    throw Failure{"it reaches past the edge of the world there; put it further in"};
  if (const auto* patch = std::get_if<LandPatch>(&cargo.content)) {
    editor.start(cargo.title, patch->at({corner.x, corner.z}, corner.y));
  } else {
    std::vector<RopePlan> ropes = cargo.ropes;
    for (RopePlan& rope : ropes) rope = rope.moved(corner);
    // Pasting twice in one place changes no more than pasting once.
    std::erase_if(ropes, [&](const RopePlan& rope) {
      return std::ranges::find(editor.ropes(), rope) != editor.ropes().end();
    });
    editor.start(cargo.title, paste(std::get<Cargo::Blocks>(cargo.content), corner, withAir),
                 withRopes(editor.ropes(), ropes));
  }
  return box;
}

ExportFormat exportFormatOf(const Path& path) {
  if (const auto format = choiceFrom<ExportFormat>(path.extension().string(), kExportExtensions))
    return *format;
  throw UsageError{path.string() +
                   " does not say which format; end it in .schem, .vox, .glb or .png"};
}

void startExport(Editor& editor, const Terrain& terrain, const BlockBox& box, const Path& path,
                 Looks looks) {
  const ExportFormat format = exportFormatOf(path);
  const BlockPos size = box.size();
  if (format != ExportFormat::HeightMap) {
    requireEditable(box);
  } else if (std::max(size.x, size.z) > LandPatch::kLongestSide) {
    throw Failure{"a height map is at most 16,384 columns each way; make the box smaller"};
  }
  requireReplaceable(path);
  editor.run("Export " + path.filename().string(),
             [=, looks = std::move(looks), land = terrain.snapshot(box)](Effort effort) {
               return Editor::Finish{[path, bytes = bytesOf(land, box, format, looks, effort)] {
                 writeWhole(path, bytes);
                 return "saved " + path.string();
               }};
             });
}

}  // namespace farfell
