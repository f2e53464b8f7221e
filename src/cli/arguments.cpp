#include "cli/arguments.h"

#include <CLI/CLI.hpp>
#include <filesystem>

#include "cli/commands.h"
#include "core/error.h"
#include "core/text.h"
#include "game/notation.h"
#include "terrain/workers.h"

namespace farfell {
namespace {

template <typename Number>
auto between(Number low, Number high) {
  return [=](std::string_view text) {
    const std::optional<Number> number = numberFrom<Number>(text);
    if (number && *number >= low && *number <= high) return *number;
    std::ostringstream message;
    message << "'" << text << "' is not a " << (std::is_integral_v<Number> ? "whole " : "")
            << "number from " << low << " to " << high;
    if (text.find(',') != std::string_view::npos)
      message << "; write it with no comma" << (std::is_integral_v<Number> ? "" : ", as in 1234.5");
    throw UsageError{message.str()};
  };
}

template <typename Enum>
auto oneOf(std::span<const std::string_view> names) {
  return [names](std::string_view text) {
    if (const auto choice = choiceFrom<Enum>(text, names)) return *choice;
    throw UsageError{"'" + std::string{text} + "' is not one of " + CLI::detail::join(names, ", ")};
  };
}

std::string folderFrom(const std::string& text) {
  if (!std::filesystem::is_directory(text))
    throw UsageError{"'" + text + "' is not a folder; give a copy of shaders/"};
  return text;
}

Effect effectFrom(std::string_view text) {
  return static_cast<Effect>(between<int>(0, kEffects.size() - 1)(text));
}

constexpr auto kUseNames = std::to_array<std::string_view>({"terrain", "picture"});
constexpr auto kPaletteNames = std::to_array<std::string_view>({"blocks", "paint"});

std::string fileFrom(std::string_view text) {
  if (text.empty()) throw UsageError{"that name is empty; give a file's name"};
  return std::string{text};
}

/// Unlike --world, this makes no new world, since a mistyped command would become one.
std::string worldFileFrom(const std::string& text) {
  if (std::error_code ignored; std::filesystem::is_regular_file(text, ignored)) return text;
  throw UsageError{"'" + text + "' is neither a command nor a file; see farfell --help"};
}

/// Declares one command's options.
class CommandLine {
 public:
  CommandLine(CLI::App& command, Options& options) : command_(command), options_(options) {}

  /// An option whose text `read` turns into a member of Options.
  CommandLine& value(const std::string& name, const std::string& form, auto Options::*member,
                     auto read, const std::string& help) {
    return text(name, form, help, [&target = options_.*member, read](const std::string& written) {
      target = read(written);
    });
  }
  CommandLine& flag(const std::string& name, bool Options::*member, const std::string& help) {
    command_.add_flag(name, options_.*member, help);
    return *this;
  }
  CommandLine& argument(const std::string& name, std::string Options::*member,
                        const std::string& help) {
    last_ = command_.add_option(name, options_.*member, help);
    return *this;
  }
  CommandLine& file(const std::string& name, std::string Options::*member,
                    const std::string& help) {
    return value(name, "", member, fileFrom, help);
  }
  /// Applies to the option or argument before it.
  CommandLine& required() { return last_->required(), *this; }

  CommandLine& common() {
    return flag("--json", &Options::json, "Print the result as one JSON object")
        .value("--threads", "N", &Options::threads, between(1, 256), "Worker threads");
  }
  CommandLine& world() {
    return value("--world", "FILE", &Options::world, fileFrom,
                 "A saved world; play and import create it")
        .value("--seed", "N", &Options::seed, Seed::fromText, "The land: a number or any text");
  }
  CommandLine& worldFile() {
    const auto take = [&options = options_](const std::string& written) {
      options.input = worldFileFrom(written);
    };
    command_.add_option_function<std::string>("FILE", take, "A .farfell file to play")
        ->excludes("--world");
    return *this;
  }
  CommandLine& at(const std::string& help) {
    return value("--at", "X,[Y,]Z", &Options::at, positionFrom, help);
  }
  CommandLine& size() { return value("--size", "WxH", &Options::size, sizeFrom, "In pixels"); }
  CommandLine& pack() {
    return value("--pack", "PATH", &Options::pack, fileFrom,
                 "A Minecraft resource pack, as a folder or zip");
  }
  CommandLine& importing() {
    return at("Its lowest north-west corner; without Y, on the ground; by default, near the player")
        .value("--as", "terrain|picture", &Options::use, oneOf<ImageUse>(kUseNames),
               "What an image becomes; by default, terrain")
        .value("--colours,--colors", "IMAGE", &Options::colours, fileFrom,
               "Terrain: colour the ground with this")
        .value("--height", "BLOCKS", &Options::height, between(1, kWorldHeight),
               "Terrain: from the lowest ground to the highest; by default, 128")
        .value("--width", "BLOCKS", &Options::width, between(1, LandPatch::kLongestSide),
               "From west to east; by default, one for each pixel")
        .value("--sea", "VALUE", &Options::sea, between(-1e30, 1e30),
               "Terrain: the sample value at sea level")
        .flag("--upright", &Options::upright, "A picture that stands up, facing south")
        .flag("--dither", &Options::dither, "Picture: mix blocks for the colours between them")
        .value("--palette", "blocks|paint", &Options::palette, oneOf<Palette>(kPaletteNames),
               "By default, paint for .vox and blocks for images");
  }
  CommandLine& view() {
    return at("The player's feet; without Y, the ground there")
        .value("--look", "YAW,PITCH", &Options::look, lookFrom, "Degrees from north, and upward")
        .value("--time", "HH:MM", &Options::time, timeFrom, "The time of day")
        .value("--weather", "clear|overcast|rain", &Options::weather,
               oneOf<Forecast>(kForecastNames),
               "By default it changes; rain falls as snow or ash in places")
        .flag("--fly", &Options::fly, "Start in flight")
        .size()
        .value("--quality", "low|medium|high", &Options::preset, oneOf<Preset>(kPresetNames),
               "By default, what suits the graphics driver")
        .value("--view", "BLOCKS", &Options::view, between(kLeastReach, kMostView),
               "The distance to the horizon")
        .value("--detail", "BLOCKS", &Options::detail, between(kLeastReach, kMostDetail),
               "The distance within which every block is drawn")
        .value("--effect", "0..9", &Options::effect, effectFrom, "A screen effect")
        .pack()
        .value("--shaders", "DIR", &Options::shaders, folderFrom,
               "Load shaders from here, and again when they are saved")
        .flag("--no-vsync", &Options::noVsync, "Do not wait for the monitor");
  }

 private:
  CommandLine& text(const std::string& name, const std::string& form, const std::string& help,
                    const std::function<void(const std::string&)>& take) {
    const auto named = [name, take](const std::string& written) {
      try {
        take(written);
      } catch (const UsageError& error) {
        throw UsageError{name + ": " + error.what()};
      }
    };
    last_ = command_.add_option_function<std::string>(name, named, help)->type_name(form);
    if (last_->nonpositional()) last_->take_last();
    return *this;
  }

  CLI::App& command_;
  Options& options_;
  CLI::Option* last_ = nullptr;
};

}  // namespace

void runCommandLine(int argc, const char* const* argv) {
  Options options;
  options.threads = defaultThreadCount();
  void (*chosen)(const Options&) = play;

  CLI::App app{"Farfell, a voxel sandbox with a far horizon. With no command, it plays.",
               "farfell"};
  app.set_version_flag("--version", "Farfell " FARFELL_VERSION);
  app.require_subcommand(0, 1);
  app.ignore_case();
  app.option_defaults()->ignore_case();
  CommandLine{app, options}.common().world().worldFile().view();
  const auto command = [&](CLI::App& parent, const char* name, auto run, const char* help,
                           bool changesWorld = false) {
    CLI::App& added = *parent.add_subcommand(name, help)->callback([&, run] { chosen = run; });
    CommandLine line = CommandLine{added, options}.common().world();
    added.get_option("--world")->required(changesWorld);
    return line;
  };

  command(app, "play", play, "Go straight into the game").worldFile().view();
  command(app, "screenshot", screenshot, "Save a picture of the complete view")
      .file("OUT", &Options::output, "The PNG file to write")
      .required()
      .view();
  command(app, "map", map, "Save a shaded map, with north up")
      .file("OUT", &Options::output, "The PNG file to write")
      .required()
      .at("The middle of the map; by default, the saved player or the spawn")
      .value("--span", "N", &Options::span, between(1, kWidestMap), "Blocks from west to east")
      .size();
  command(app, "locate", locate, "Find the nearest place to stand in a biome or by a feature")
      .argument("NAME", &Options::name, "What to find")
      .at("Where to search from; by default, the saved player or the spawn")
      .flag("--list", &Options::list, "Print the names that can be found");
  command(app, "info", info, "Describe a world, or the blocks in a box")
      .value("--box", "X,Y,Z:X,Y,Z", &Options::box, boxFrom, "Count and hash these blocks");

  command(app, "import", import, "Bring an image or a model into a world, as one step of undo",
          true)
      .file("FILE", &Options::input, "PNG, JPEG, BMP, WebP, TIFF, .vox, .schem or .litematic")
      .required()
      .importing();
  command(app, "export", exportBox, "Save the blocks in a box")
      .file("OUT", &Options::output, "A .schem, .vox, .glb or height map .png file")
      .required()
      .value("--box", "X,Y,Z:X,Y,Z", &Options::box, boxFrom, "Both corners are included")
      .required()
      .pack();
  command(app, "undo", undo, "Take back one step of a world's history", true);
  command(app, "redo", redo, "Take one step of a world's history again", true);

  CLI::App& bench = *app.add_subcommand("bench", "Measure speed and memory")->require_subcommand(1);
  const auto areaBench = [&](const char* name, auto run, const char* help) {
    return command(bench, name, run, help)
        .at("The middle of the area; by default, the spawn")
        .value("--span", "N", &Options::span, between(kChunkWidth, 4096), "N by N columns");
  };
  const auto windowBench = [&](const char* name, auto run, const char* help) {
    return command(bench, name, run, help)
        .view()
        .value("--seconds", "N", &Options::seconds, between(0.1, 86'400.0), "How long to measure");
  };
  command(bench, "noise", benchNoise, "Sample each kind of noise");
  areaBench("generate", benchGenerate, "Generate and light an area");
  areaBench("mesh", benchMesh, "Mesh an area");
  areaBench("save", benchSave, "Build on an area, then reopen it and edit while saving")
      .value("--seconds", "N", &Options::seconds, between(0.1, 600.0), "How long to edit");
  areaBench("edit", benchEdit, "Fill a cube, undo it and redo it");
  command(bench, "import", benchImport, "Import a file, open the world and undo it")
      .file("FILE", &Options::input, "By default, a 16-bit height map")
      .value("--span", "N", &Options::span, between(kChunkWidth, LandPatch::kLongestSide),
             "Its side in pixels")
      .importing();
  command(bench, "ropes", benchRopes, "Shake 100 ropes of 32 masses over the land")
      .at("The middle of the ropes; by default, the spawn")
      .value("--seconds", "N", &Options::seconds, between(0.1, 600.0), "How long to simulate");
  windowBench("view", benchView, "Fill the view from 30 blocks up, then turn once around");
  windowBench("teleport", benchTeleport, "Leap 20 km whenever the view is complete");
  windowBench("build", benchBuild, "Place and save ten blocks a second")
      .value("--span", "N", &Options::span, between(1, 448), "Instead, fill a cube and undo it");
  windowBench("idle", benchIdle, "Pause, and then hide the window");
  windowBench("fly", benchFly, "Fly straight ahead, 30 blocks above the ground")
      .value("--speed", "N", &Options::speed, between(0.0, 10'000.0), "Blocks a second");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return;
  } catch (const CLI::ParseError& error) {
    throw UsageError{std::string{error.what()} + "; see farfell --help"};
  }
  chosen(options);
}

}  // namespace farfell
