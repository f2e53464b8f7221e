#include "ui/settings_screen.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QSlider>
#include <QTabWidget>
#include <QTime>
#include <utility>

#include "core/error.h"
#include "ui/key_settings.h"

namespace farfell {
namespace {

/// Distances go 32, 48, 64, 96, 128 and so on.
int distanceAt(int step) { return (2 + step % 2) * (kLeastReach / 2) << step / 2; }
int stepOf(int distance) {
  int step = 0;
  while (distanceAt(step) < distance) ++step;
  return step;
}

}  // namespace

SettingsScreen::SettingsScreen(Settings& settings, Game& game, Preset suited,
                               std::function<void()> changed)
    : Screen("Settings", {700, 560}),
      settings_(settings),
      changed_(std::move(changed)),
      tabs_(new QTabWidget) {
  body().addWidget(tabs_);
  addVideo(suited);
  addControls();
  addTab("Keys", new KeySettings{settings.bindings, changed_});
  addSound();
  addTime(game);
  addButton(
      addButtonRow(), "Done", [this] { leave(); }, Role::Primary);
  tabs_->setFocus();
}

void SettingsScreen::addVideo(Preset suited) {
  beginForm("Video");
  QualityChoice& choice = settings_.quality;
  const QString automatic =
      QString{"Automatic (%1)"}.arg(QString::fromUtf8(kPresetNames[static_cast<int>(suited)]));
  const QComboBox* presets =
      addChoice("Quality", {automatic, "Low", "Medium", "High"},
                choice.preset ? static_cast<int>(*choice.preset) + 1 : 0, [&choice](int n) {
                  choice = {n > 0 ? std::optional{static_cast<Preset>(n - 1)} : std::nullopt};
                });
  const auto showView = addDistance("View distance", Settings::kViews, choice.view);
  const auto showDetail = addDistance("Full detail to", Settings::kDetails, choice.detail);
  const auto showDistances = [=, &choice] {
    showView(choice.resolved(suited).view);
    showDetail(choice.resolved(suited).detail);
  };
  showDistances();
  connect(presets, &QComboBox::activated, this, showDistances);
  addSlider("Field of view", Settings::kFieldsOfView, settings_.fieldOfView, "°");
  addSlider("Render scale", Settings::kRenderScales, settings_.renderScale, "%");
  addSwitch("Wait for the monitor (vsync)", settings_.vsync);
  addSwitch("Show the minimap", settings_.minimap);
  addPack();

  beginForm("Look");
  for (std::size_t n = 0; n < kFlourishNames.size(); ++n) {
    const auto chosen = [n, suited, &choice] {
      return static_cast<int>(choice.resolved(suited).levels[n]);
    };
    QComboBox* box = addChoice(
        sentence(std::string{kFlourishNames[n]}).replace('_', ' '), {"Off", "Simple", "Full"},
        chosen(), [n, &choice](int level) { choice.levels[n] = static_cast<Level>(level); });
    connect(presets, &QComboBox::activated, box, [box, chosen] { box->setCurrentIndex(chosen()); });
  }
  form_->setVerticalSpacing(5);
}

void SettingsScreen::addPack() {
  auto* path = new QLineEdit{settings_.pack};
  path->setPlaceholderText("The game's own textures");
  auto* column = new QVBoxLayout;
  column->setSpacing(8);
  form_->addRow("Resource pack", column);
  column->addWidget(path);
  QBoxLayout& buttons = addRow(*column);
  QLabel* refusal = addParagraph(*column, {}, Role::Warning);
  refusal->hide();

  const auto take = [=, this](const QString& chosen) {
    path->setText(chosen);
    refusal->hide();
    const QString before = std::exchange(
        settings_.pack, chosen.isEmpty() ? chosen : QFileInfo{chosen}.absoluteFilePath());
    try {
      changed_();
    } catch (const Failure& failure) {
      settings_.pack = before;
      refusal->setText(sentence(failure.what()));
      refusal->show();
    }
  };
  const auto takeIfAny = [take](const QString& chosen) {
    if (!chosen.isEmpty()) take(chosen);
  };
  connect(path, &QLineEdit::editingFinished, this, [=] { take(path->text().trimmed()); });
  addButton(buttons, "Zip…", [=, this] {
    takeIfAny(QFileDialog::getOpenFileName(this, "Resource pack", settings_.pack,
                                           "Resource packs (*.zip pack.mcmeta);;All files (*)"));
  });
  addButton(buttons, "Folder…", [=, this] {
    takeIfAny(QFileDialog::getExistingDirectory(this, "Resource pack", settings_.pack));
  });
  addButton(buttons, "Use none", [take] { take({}); });
}

void SettingsScreen::addControls() {
  beginForm("Controls");
  addSlider("Mouse sensitivity", Settings::kSensitivities, settings_.sensitivity, "%");
  addSwitch("Invert up and down", settings_.invertMouse);
  const auto addPair = [this](const QString& title, const QStringList& choices, bool& second) {
    addChoice(title, choices, second ? 1 : 0, [&second](int n) { second = n == 1; });
  };
  addPair("Sprint", {"Hold", "Toggle"}, settings_.toggleSprint);
  addPair("Sneak", {"Hold", "Toggle"}, settings_.toggleSneak);
  addPair("Number row", {"Screen effects", "Hotbar slots"}, settings_.numbersPickSlots);
}

void SettingsScreen::addSound() {
  beginForm("Sound");
  addSlider("Everything", Settings::kVolumes, settings_.masterVolume, "%");
  addSlider("Effects", Settings::kVolumes, settings_.effectsVolume, "%");
  addSlider("Ambience", Settings::kVolumes, settings_.ambienceVolume, "%");
  addSlider("Music", Settings::kVolumes, settings_.musicVolume, "%");

  auto* folder = new QLineEdit{settings_.musicFolder};
  folder->setPlaceholderText("The game's own music");
  const auto take = [this, folder] {
    settings_.musicFolder = folder->text().trimmed();
    changed_();
  };
  connect(folder, &QLineEdit::editingFinished, this, take);
  auto* row = new QHBoxLayout;
  row->addWidget(folder);
  addButton(*row, "Choose…", [=, this] {
    const QString chosen = QFileDialog::getExistingDirectory(this, "Music folder", folder->text());
    if (chosen.isEmpty()) return;
    folder->setText(chosen);
    take();
  });
  form_->addRow("Music folder", row);
  addSwitch("Show captions for sounds", settings_.captions);
}

void SettingsScreen::addTime(Game& game) {
  beginForm("World");
  constexpr int kSteps = 12;  // To an hour.
  addSlider(
      "Time of day", {0, 24 * kSteps - 1}, static_cast<int>(game.time().hours * kSteps),
      [](int step) {
        return QTime{step / kSteps, step % kSteps * 60 / kSteps}.toString("HH:mm");
      },
      [&game](int step) {
        game.setTime({static_cast<double>(step) / kSteps, game.time().day});
      });
  addSlider("Length of a day", Settings::kDayLengths, settings_.dayLength, " min");
  addSwitch("Time passes", settings_.timePasses);
  addChoice("Weather", {"Changing", "Clear", "Overcast", "Rain, snow or ash"},
            static_cast<int>(settings_.weather),
            [this](int n) { settings_.weather = static_cast<Forecast>(n); });
}

void SettingsScreen::addTab(const QString& title, QWidget* page) {
  auto* scroller = new QScrollArea;
  scroller->setWidget(page);
  scroller->setWidgetResizable(true);
  scroller->setFocusPolicy(Qt::NoFocus);
  tabs_->addTab(scroller, title);
}

void SettingsScreen::beginForm(const QString& title) {
  auto* page = new QWidget;
  form_ = new QFormLayout{page};
  form_->setContentsMargins(6, 16, 6, 6);
  form_->setHorizontalSpacing(24);
  form_->setVerticalSpacing(12);
  addTab(title, page);
}

QSlider* SettingsScreen::addSlider(const QString& title, Range range, int value,
                                   const Describe& describe, const std::function<void(int)>& set) {
  auto* slider = new QSlider{Qt::Horizontal};
  slider->setRange(range.low, range.high);
  slider->setValue(value);
  QLabel* reading = makeLabel(describe(value));
  reading->setMinimumWidth(105);
  reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  connect(slider, &QSlider::valueChanged, this, [=](int now) { reading->setText(describe(now)); });
  // Only the player's own moves are edits.
  connect(slider, &QSlider::actionTriggered, this, [=, this] {
    set(slider->sliderPosition());
    changed_();
  });
  auto* row = new QHBoxLayout;
  row->addWidget(slider);
  row->addWidget(reading);
  form_->addRow(title, row);
  return slider;
}

void SettingsScreen::addSlider(const QString& title, Range range, int& value, const QString& unit) {
  addSlider(
      title, range, value, [unit](int now) { return QString::number(now) + unit; },
      [&value](int now) { value = now; });
}

std::function<void(int)> SettingsScreen::addDistance(const QString& title, Range range,
                                                     std::optional<int>& value) {
  QSlider* slider = addSlider(
      title, {stepOf(range.low), stepOf(range.high)}, 0,
      [](int step) { return QString{"%1 blocks"}.arg(distanceAt(step)); },
      [&value](int step) { value = distanceAt(step); });
  slider->setPageStep(1);
  return [slider](int distance) { slider->setValue(stepOf(distance)); };
}

void SettingsScreen::addSwitch(const QString& title, bool& value) {
  auto* box = new QCheckBox{title};
  box->setChecked(value);
  connect(box, &QCheckBox::toggled, this, [this, &value](bool on) {
    value = on;
    changed_();
  });
  form_->addRow("", box);
}

QComboBox* SettingsScreen::addChoice(const QString& title, const QStringList& choices, int chosen,
                                     const std::function<void(int)>& set) {
  auto* box = new QComboBox;
  box->addItems(choices);
  box->setCurrentIndex(chosen);
  connect(box, &QComboBox::activated, this, [this, set](int n) {
    set(n);
    changed_();
  });
  form_->addRow(title, box);
  return box;
}

}  // namespace farfell
