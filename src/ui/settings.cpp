#include "ui/settings.h"

#include <QSettings>
#include <QStandardPaths>

#include "core/text.h"

namespace farfell {
namespace {

/// Calls `visit(key, member)` or `visit(key, member, range)` for each setting but the bindings.
void forEachSetting(auto& settings, auto&& visit) {
  visit("video/quality", settings.quality.preset);
  visit("video/view", settings.quality.view, Settings::kViews);
  visit("video/detail", settings.quality.detail, Settings::kDetails);
  visit("video/field_of_view", settings.fieldOfView, Settings::kFieldsOfView);
  visit("video/render_scale", settings.renderScale, Settings::kRenderScales);
  visit("video/vsync", settings.vsync);
  visit("video/minimap", settings.minimap);
  visit("controls/sensitivity", settings.sensitivity, Settings::kSensitivities);
  visit("controls/invert_mouse", settings.invertMouse);
  visit("controls/toggle_sprint", settings.toggleSprint);
  visit("controls/toggle_sneak", settings.toggleSneak);
  visit("controls/numbers_pick_slots", settings.numbersPickSlots);
  visit("controls/card_seen", settings.controlsSeen);
  visit("time/day_length", settings.dayLength, Settings::kDayLengths);
  visit("time/passes", settings.timePasses);
  visit("sound/master", settings.masterVolume, Settings::kVolumes);
  visit("sound/effects", settings.effectsVolume, Settings::kVolumes);
  visit("sound/ambience", settings.ambienceVolume, Settings::kVolumes);
  visit("sound/music", settings.musicVolume, Settings::kVolumes);
  visit("sound/music_folder", settings.musicFolder);
  visit("sound/captions", settings.captions);
}

QString keyOf(const BindingType& type) { return "keys/" + QString::fromUtf8(type.key); }

void read(const QString& text, QString& value) { value = text; }
void read(const QString& text, std::optional<Preset>& value) {
  value = presetNamed(text.toStdString());
}
void read(const QString& text, bool& value) {
  if (QStringList{"true", "yes", "on", "1"}.contains(text, Qt::CaseInsensitive)) value = true;
  if (QStringList{"false", "no", "off", "0"}.contains(text, Qt::CaseInsensitive)) value = false;
}
void read(const QString& text, auto& value, Range range) {
  if (const auto number = numberFrom<int>(text.toStdString()))
    value = std::clamp(*number, range.low, range.high);
}

QString written(const auto& value) { return QVariant{value}.toString(); }
QString written(std::optional<int> value) { return value ? QString::number(*value) : "auto"; }
QString written(std::optional<Preset> value) {
  return value ? QString::fromUtf8(nameOf(*value)) : "auto";
}

QVariantMap entriesOf(const Settings& settings) {
  QVariantMap entries;
  forEachSetting(settings, [&](const char* key, const auto& value, auto... /*range*/) {
    entries[key] = written(value);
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
  // QSettings splits a value that was typed with a bare comma.
  const auto textOf = [&](const QString& key) { return file.value(key).toStringList().join(','); };
  Settings settings;
  forEachSetting(settings, [&](const char* key, auto& value, auto... range) {
    read(textOf(key), value, range...);
  });
  for (const BindingType& type : bindingTypes())
    if (const auto code = numberFrom<std::uint16_t>(textOf(keyOf(type)).toStdString()))
      settings.bindings.bind(type.binding, static_cast<Control>(*code));
  return settings;
}

bool SettingsFile::saveChanges(const Settings& before, const Settings& after) const {
  QSettings file{path_, QSettings::IniFormat};
  const QVariantMap old = entriesOf(before);
  const QVariantMap now = entriesOf(after);
  for (const auto [key, value] : now.asKeyValueRange())
    if (value != old[key]) file.setValue(key, value);
  file.sync();
  return file.status() != QSettings::AccessError;
}

}  // namespace farfell
