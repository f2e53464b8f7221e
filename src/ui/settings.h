#pragma once

#include <QString>

#include "audio/mixer.h"
#include "game/weather.h"
#include "terrain/quality.h"
#include "ui/bindings.h"

namespace farfell {

/// The whole numbers that a setting may have.
struct Range {
  int low;
  int high;
};

/// The player's preferences, which hold for all worlds.
struct Settings {
  static constexpr Range kViews{kLeastReach, kMostView};
  static constexpr Range kDetails{kLeastReach, kMostDetail};
  static constexpr Range kFieldsOfView{40, 110};
  static constexpr Range kRenderScales{25, 200};
  static constexpr Range kSensitivities{10, 400};
  static constexpr Range kDayLengths{1, 120};
  static constexpr Range kVolumes{0, 100};

  QualityChoice quality;
  int fieldOfView = 72;   ///< Degrees from top to bottom.
  int renderScale = 100;  ///< Percent.
  bool vsync = true;
  bool minimap = true;
  QString pack;  ///< The path of a resource pack, or nothing.

  int sensitivity = 100;  ///< Percent.
  bool invertMouse = false;
  bool toggleSprint = false;
  bool toggleSneak = false;
  bool numbersPickSlots = false;
  Bindings bindings;

  int dayLength = 20;  ///< Minutes.
  bool timePasses = true;
  Forecast weather = Forecast::Changing;

  // Percent.
  int masterVolume = 100;
  int effectsVolume = 100;
  int ambienceVolume = 100;
  int musicVolume = 70;
  QString musicFolder;
  bool captions = false;

  bool controlsSeen = false;

  Volumes volumes() const {
    return {masterVolume / 100.0, effectsVolume / 100.0, ambienceVolume / 100.0,
            musicVolume / 100.0};
  }
};

/// Settings in an INI file. A value that is missing or makes no sense keeps its default, and keys
/// that are not known are kept.
class SettingsFile {
 public:
  /// In the standard per-user folder.
  SettingsFile();
  explicit SettingsFile(QString path) : path_(std::move(path)) {}

  const QString& path() const { return path_; }
  Settings load() const;
  /// Writes only what differs, so that options from the command line do not stick. Returns whether
  /// that could be written.
  bool saveChanges(const Settings& before, const Settings& after) const;

 private:
  QString path_;
};

}  // namespace farfell
