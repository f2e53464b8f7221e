#include "ui/settings.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <algorithm>
#include <cmath>
#include <type_traits>

#include "core/text.h"

namespace farfell {
namespace {

using Names = std::span<const std::string_view>;

/// Calls `visit(key, member)` for each setting but the bindings, with its Range or Names after that
/// if it has them.
void forEachSetting(auto& settings, auto&& visit) {
  visit("video/quality", settings.quality.preset, Names{kPresetNames});
  for (std::size_t n = 0; n < kFlourishNames.size(); ++n)
    visit("video/" + QString::fromUtf8(kFlourishNames[n]), settings.quality.levels[n],
          Names{kLevelNames});
  visit("video/view", settings.quality.view, Settings::kViews);
  visit("video/detail", settings.quality.detail, Settings::kDetails);
  visit("video/field_of_view", settings.fieldOfView, Settings::kFieldsOfView);
  visit("video/render_scale", settings.renderScale, Settings::kRenderScales);
  visit("video/vsync", settings.vsync);
  visit("video/minimap", settings.minimap);
  visit("video/pack", settings.pack);
  visit("controls/sensitivity", settings.sensitivity, Settings::kSensitivities);
  visit("controls/invert_mouse", settings.invertMouse);
  visit("controls/toggle_sprint", settings.toggleSprint);
  visit("controls/toggle_sneak", settings.toggleSneak);
  visit("controls/numbers_pick_slots", settings.numbersPickSlots);
  visit("controls/card_seen", settings.controlsSeen);
  visit("time/day_length", settings.dayLength, Settings::kDayLengths);
  visit("time/passes", settings.timePasses);
  visit("time/weather", settings.weather, Names{kForecastNames});
  visit("sound/master", settings.masterVolume, Settings::kVolumes);
  visit("sound/effects", settings.effectsVolume, Settings::kVolumes);
  visit("sound/ambience", settings.ambienceVolume, Settings::kVolumes);
  visit("sound/music", settings.musicVolume, Settings::kVolumes);
  visit("sound/music_folder", settings.musicFolder);
  visit("sound/captions", settings.captions);
}

QString keyOf(const BindingType& type) { return "keys/" + QString::fromUtf8(type.key); }

/// As the game spells it, whatever the letter case, and with spaces or dashes for underscores.
QString plainKey(const QString& typed) {
  return typed.toLower().simplified().replace(' ', '_').replace('-', '_');
}

/// Without a comment or a full stop after it. QSettings itself drops only comments after `;`.
QString plainValue(const QString& typed) {
  static const QRegularExpression kTail{R"(\.?\s*(#.*)?$)"};
  return typed.normalized(QString::NormalizationForm_KC).remove(kTail);
}

/// Each text setting is a path.
void read(const QString& text, QString& value) {
  value = text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text;
}
template <typename Enum>
void read(const QString& text, std::optional<Enum>& value, Names names) {
  value = choiceFrom<Enum>(text.toStdString(), names);
}
void read(const QString& text, Forecast& value, Names names) {
  value = choiceFrom<Forecast>(text.toStdString(), names).value_or(value);
}
void read(const QString& text, bool& value) {
  if (QStringList{"true", "yes", "on", "1"}.contains(text, Qt::CaseInsensitive)) value = true;
  if (QStringList{"false", "no", "off", "0"}.contains(text, Qt::CaseInsensitive)) value = false;
}
void read(const QString& text, auto& value, Range range) {
  // No setting has decimals, so a mark before three digits groups thousands. A unit may follow.
  static const QRegularExpression kNumber{
      R"(^([+-]?\d+(?:[., ]\d{3}(?!\d))*)(?:[.,](\d+))? ?(?:%|°|degrees|blocks|min|minutes)?$)",
      QRegularExpression::CaseInsensitiveOption};
  const QRegularExpressionMatch parts = kNumber.match(text);
  const QString whole = parts.captured(1).remove('.').remove(',').remove(' ');
  if (const auto number = numberFrom<double>((whole + '.' + parts.captured(2)).toStdString()))
    value = static_cast<int>(std::round(std::clamp<double>(*number, range.low, range.high)));
}

QString written(const auto& value) { return QVariant{value}.toString(); }
QString written(int value, Range /*range*/) { return QString::number(value); }
QString written(auto value, Names names) {
  return QString::fromUtf8(names[static_cast<int>(value)]);
}
template <typename Value>
QString written(const std::optional<Value>& value, Range range) {
  return value ? written(*value, range) : "auto";
}
template <typename Value>
QString written(const std::optional<Value>& value, Names names) {
  return value ? written(*value, names) : "auto";
}

QVariantMap entriesOf(const Settings& settings) {
  QVariantMap entries;
  forEachSetting(settings, [&](const QString& key, const auto& value, auto... limits) {
    entries[key] = written(value, limits...);
  });
  for (const BindingType& type : bindingTypes())
    entries[keyOf(type)] = written(static_cast<int>(settings.bindings.controlOf(type.binding)));
  return entries;
}

}  // namespace

SettingsFile::SettingsFile()
    : path_(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
            "/farfell/settings.ini") {}

Settings SettingsFile::load() const {
  const QSettings file{path_, QSettings::IniFormat};
  QMap<QString, QString> texts;
  // QSettings splits a value that was typed with a bare comma.
  for (const QString& key : file.allKeys())
    texts[plainKey(key)] = file.value(key).toStringList().join(',');
  Settings settings;
  forEachSetting(settings, [&](const QString& key, auto& value, auto... limits) {
    constexpr bool kIsPath = std::is_same_v<decltype(value), QString&>;
    read(kIsPath ? texts.value(key) : plainValue(texts.value(key)), value, limits...);
  });
  for (const BindingType& type : bindingTypes())
    if (const auto code =
            numberFrom<std::uint16_t>(plainValue(texts.value(keyOf(type))).toStdString()))
      settings.bindings.bind(type.binding, static_cast<Control>(*code));
  return settings;
}

bool SettingsFile::saveChanges(const Settings& before, const Settings& after) const {
  QSettings file{path_, QSettings::IniFormat};
  const QVariantMap old = entriesOf(before);
  const QVariantMap now = entriesOf(after);
  for (const auto [key, value] : now.asKeyValueRange()) {
    if (value == old[key]) continue;
    for (const QString& typed : file.allKeys())
      if (plainKey(typed) == key) file.remove(typed);
    file.setValue(key, value);
  }
  file.sync();
  return file.status() != QSettings::AccessError;
}

}  // namespace farfell
