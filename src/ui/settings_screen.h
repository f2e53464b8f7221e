#pragma once

#include "game/game.h"
#include "ui/screen.h"
#include "ui/settings.h"

class QComboBox;
class QFormLayout;
class QSlider;
class QTabWidget;

namespace farfell {

/// Edits the settings in place, and calls `changed` after each edit. That throws Failure to refuse
/// a resource pack.
class SettingsScreen : public Screen {
 public:
  SettingsScreen(Settings& settings, Game& game, Preset suited, std::function<void()> changed);

 private:
  using Describe = std::function<QString(int)>;

  void addTab(const QString& title, QWidget* page);
  void beginForm(const QString& title);
  void addVideo(Preset suited);
  void addPack();
  void addControls();
  void addSound();
  void addTime(Game& game);

  QSlider* addSlider(const QString& title, Range range, int value, const Describe& describe,
                     const std::function<void(int)>& set);
  void addSlider(const QString& title, Range range, int& value, const QString& unit);
  /// Its steps are finer for short distances. Returns a function that moves it without an edit.
  std::function<void(int)> addDistance(const QString& title, Range range,
                                       std::optional<int>& value);
  void addSwitch(const QString& title, bool& value);
  QComboBox* addChoice(const QString& title, const QStringList& choices, int chosen,
                       const std::function<void(int)>& set);

  Settings& settings_;
  std::function<void()> changed_;
  QTabWidget* tabs_;
  QFormLayout* form_ = nullptr;
};

}  // namespace farfell
