#pragma once

#include <filesystem>
#include <variant>

#include "edit/editor.h"
#include "formats/model.h"
#include "game/import_options.h"

// Files into and out of a world. The window and the commands both go through this.
namespace farfell {

/// Something that has been copied or read from a file, and has yet to be placed.
struct Cargo {
  using Blocks = std::shared_ptr<const Volume>;

  std::string title;  ///< Of the step that places it.
  std::variant<Blocks, LandPatch> content;
  std::map<std::string, std::string> substituted{};
  bool fronted = false;  ///< It is a picture, which reads rightly to someone who faces north.
  std::vector<RopePlan> ropes{};  ///< Tied to its blocks, whose lowest corner is at the origin.

  BlockPos size() const;
  /// Of the blocks that are not air.
  std::int64_t count() const;
  /// It must be blocks.
  Cargo turned(Turn turn) const;
};

/// Goes by the file's content. Any thread may call it, and a Failure names the file.
Cargo readCargo(const std::filesystem::path& path, const ImportOptions& options,
                const BlockColours& colours, Progress& progress);

/// The Y at which it stands when none is given: a model on the ground, something flat clear of the
/// land beneath it, and terrain with its sea at the world's.
int restingHeight(const Terrain& terrain, const Cargo& cargo, ColumnPos corner);

/// Starts the job that places it with its lowest north-west corner there, and returns its box.
/// Throws Failure if it does not fit the world.
BlockBox unload(Editor& editor, const Cargo& cargo, const BlockPos& corner, bool withAir = true);

enum class ExportFormat : std::uint8_t { Schem, Vox, Glb, HeightMap };
inline constexpr auto kExportExtensions =
    std::to_array<std::string_view>({".schem", ".vox", ".glb", ".png"});

/// By the extension, in any letter case. Throws UsageError if it is none of them.
ExportFormat exportFormatOf(const std::filesystem::path& path);

/// How blocks look, for the formats that have colours.
struct Looks {
  BlockColours colours;
  LayerPictures pictures;
};

/// Starts the job that writes a box of the world to a file, whole or not at all.
void startExport(Editor& editor, const Terrain& terrain, const BlockBox& box,
                 const std::filesystem::path& path, Looks looks);

}  // namespace farfell
