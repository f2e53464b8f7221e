#include "ui/worlds_screen.h"

#include <QDateTime>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "core/error.h"
#include "ui/new_world_screen.h"
#include "ui/save_guard.h"
#include "ui/theme.h"

namespace farfell {
namespace {

constexpr QSize kThumbnail{160, 90};

QIcon thumbnailOf(const WorldShelf::Entry& entry) {
  QPixmap picture;
  if (!picture.loadFromData(reinterpret_cast<const uchar*>(entry.thumbnail.data()),
                            static_cast<uint>(entry.thumbnail.size()))) {
    picture = QPixmap{kThumbnail * 2};
    picture.fill(kPanelColour.lighter(150));
  }
  QIcon icon{picture};
  icon.addPixmap(picture, QIcon::Selected);
  return icon;
}

QString nameOf(const WorldShelf::Entry& entry) { return QString::fromStdString(entry.header.name); }

QString detailsOf(const WorldShelf::Entry& entry, bool open) {
  if (entry.problem) return QString::fromStdString(*entry.problem);
  const auto played =
      QDateTime::fromMSecsSinceEpoch(entry.header.played.time_since_epoch().count());
  return QString{"%1\nSeed %2  ·  %3"}.arg(
      open ? "Open now" : played.toString("d MMMM yyyy, HH:mm"),
      QString::number(entry.header.seed.value),
      QLocale{}.formattedDataSize(static_cast<qint64>(entry.bytes), 0));
}

}  // namespace

WorldsScreen::WorldsScreen(ScreenStack& screens, Host& host, const WorldShelf& shelf,
                           const BlockColours& colours)
    : Screen("Worlds", {820, 620}),
      screens_(screens),
      host_(host),
      shelf_(shelf),
      list_(new QListWidget) {
  list_->setIconSize(kThumbnail);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  QBoxLayout& row = addRow(body());
  row.addWidget(list_, 1);
  QBoxLayout& side = addColumn(row);
  problem_ = addParagraph(body(), "", Role::Warning);
  problem_->hide();

  const auto selected = [this] { return entries_.at(list_->currentRow()); };
  const auto play = [=, this] { attempt([&] { host_.play(selected().path); }); };
  connect(list_, &QListWidget::itemActivated, this, play);
  needSelection_.push_back(addButton(side, "Play", play, Role::Primary));
  addButton(side, shelf.problem() ? "New world elsewhere…" : "New world…", [this, colours] {
    screens_.open<NewWorldScreen>(colours, [this](const QString& name, Seed seed) {
      screens_.top()->leave();
      attempt([&] { create(name.toStdString(), seed); });
    });
  });
  addButton(side, "Open a file…", [this] {
    const QString file =
        QFileDialog::getOpenFileName(this, "Open a world", {}, "Worlds (*.farfell)");
    if (!file.isEmpty()) attempt([&] { host_.play(file.toStdString()); });
  });
  side.addSpacing(14);
  needSelection_.push_back(addButton(side, "Rename…", [=, this] { rename(selected()); }));
  needSelection_.push_back(addButton(side, "Duplicate", [=, this] { duplicate(selected()); }));
  needSelection_.push_back(addButton(side, "Delete…", [=, this] { remove(selected()); }));
  side.addStretch();
  back_ = addButton(side, "Back", [this] { leave(); });

  refresh(host.openWorld() != nullptr ? host.openWorld()->path() : WorldShelf::Path{});
  list_->setFocus();
}

void WorldsScreen::showProblem(const std::string& problem) {
  problem_->setText(sentence(problem));
  problem_->setVisible(!problem.empty());
}

void WorldsScreen::refresh(const WorldShelf::Path& selected) {
  if (OpenWorld* world = host_.openWorld()) showProblem(world->flush().value_or(""));
  back_->setEnabled(host_.openWorld() != nullptr);
  entries_ = shelf_.list();
  list_->clear();
  for (const Entry& entry : entries_) {
    const QString text = nameOf(entry).simplified() + "\n" + detailsOf(entry, isOpen(entry));
    auto* item = new QListWidgetItem{thumbnailOf(entry), text, list_};
    if (entry.path == selected || list_->count() == 1) list_->setCurrentItem(item);
  }
  for (QWidget* button : needSelection_) button->setEnabled(!entries_.empty());
}

void WorldsScreen::attempt(const std::function<void()>& deed) {
  try {
    deed();
  } catch (const Failure& failure) {
    showProblem(failure.what());
  }
}

bool WorldsScreen::isOpen(const Entry& entry) {
  return host_.openWorld() != nullptr && host_.openWorld()->isAt(entry.path);
}

void WorldsScreen::create(const std::string& name, Seed seed) {
  if (!shelf_.problem()) return host_.play(shelf_.create(name, seed));
  if (const auto path = askWhereToKeep(*this, name + ".farfell")) {
    createWorld(*path, name, seed);
    host_.play(*path);
  }
}

void WorldsScreen::rename(const Entry& entry) {
  screens_.open<Question>("Rename the world", nameOf(entry),
                          std::function{[=, this](const QString& name) {
                            attempt([&] {
                              isOpen(entry) ? host_.openWorld()->rename(name.toStdString())
                                            : WorldShelf::rename(entry.path, name.toStdString());
                              refresh(entry.path);
                            });
                          }});
}

void WorldsScreen::duplicate(const Entry& entry) {
  attempt([&] { refresh(shelf_.duplicate(entry.path, entry.header.name + " (copy)")); });
}

void WorldsScreen::remove(const Entry& entry) {
  const auto trash = [=, this] {
    attempt([&] {
      WorldShelf::moveToTrash(entry.path);
      refresh({});
    });
  };
  screens_.open<Question>(
      "Delete the world?", QString{"“%1” will be moved to the trash."}.arg(nameOf(entry)),
      std::vector<Question::Answer>{
          {"Keep it"},
          {"Move to the trash", [=, this] { isOpen(entry) ? host_.closeWorld(trash) : trash(); }}});
}

}  // namespace farfell
