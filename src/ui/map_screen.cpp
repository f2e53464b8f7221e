#include "ui/map_screen.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "ui/destination_screen.h"
#include "ui/map_view.h"

namespace farfell {
namespace {

Position middleOf(ColumnPos column) { return {column.x + 0.5, {}, column.z + 0.5}; }

}  // namespace

MapScreen::MapScreen(ScreenStack& screens, OpenWorld& world, const BlockColours& colours,
                     int threads)
    : Screen("Map", {QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}),
      screens_(screens),
      world_(world),
      map_(new MapView{
          world,
          colours,
          threads,
          {[this](ColumnPos column) { teleport(middleOf(column)); },
           [this](ColumnPos column) { mark(blockAt(world_.game().feetAt(middleOf(column)))); }}}),
      list_(new QListWidget) {
  QBoxLayout& row = addRow(body());
  row.addWidget(map_, 1);
  QBoxLayout& side = addColumn(row);
  side.addWidget(makeLabel("Waypoints", Role::Heading));
  list_->setFixedWidth(210);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  side.addWidget(list_);

  const auto selected = [this] { return world_.waypoints().at(list_->currentRow()); };
  const auto go = [=, this] {
    const BlockPos pos = selected().pos;
    teleport({pos.x + 0.5, pos.y, pos.z + 0.5});
  };
  const auto rename = [=, this] {
    screens_.open<Question>("Rename the waypoint", QString::fromStdString(selected().name),
                            std::function{[this](const QString& name) {
                              std::vector<Waypoint> waypoints = world_.waypoints();
                              waypoints.at(list_->currentRow()).name = name.toStdString();
                              store(waypoints, list_->currentRow());
                            }});
  };
  const auto remove = [this] {
    std::vector<Waypoint> waypoints = world_.waypoints();
    waypoints.erase(waypoints.begin() + list_->currentRow());
    store(waypoints, std::min(list_->currentRow(), list_->count() - 2));
  };
  needSelection_.push_back(addButton(side, "Go there", go, Role::Primary));
  QBoxLayout& edits = addRow(side);
  needSelection_.push_back(addButton(edits, "Rename", rename));
  needSelection_.push_back(addButton(edits, "Remove", remove));
  addButton(side, "Mark where I am", [this] { mark(blockAt(world_.game().player().body().feet)); });
  addButton(side, "Find a biome…", [this] {
    screens_.open<DestinationScreen>([this](const Destination& chosen) { find(chosen); });
  });
  addButton(side, "Close", [this] { leave(); });
  addParagraph(body(),
               "Click or Enter: teleport    ·    Right click or Space: add a waypoint    ·    "
               "Drag or arrows: pan    ·    Wheel, + and −: zoom    ·    Home: back to you",
               Role::Note);

  store(world.waypoints(), -1);
  connect(list_, &QListWidget::itemActivated, this, go);
  connect(list_, &QListWidget::currentRowChanged, this, [=, this](int current) {
    for (QWidget* button : needSelection_) button->setEnabled(current >= 0);
    if (current >= 0 && list_->hasFocus()) map_->centreOn(selected().pos);
  });
  map_->setFocus();
}

void MapScreen::teleport(const Position& position) {
  world_.game().moveTo(position);
  screens_.closeAll();
}

void MapScreen::mark(const BlockPos& pos) {
  screens_.open<Question>("Name the waypoint", QString{"Waypoint %1"}.arg(list_->count() + 1),
                          std::function{[this, pos](const QString& name) {
                            std::vector<Waypoint> waypoints = world_.waypoints();
                            waypoints.push_back({name.toStdString(), pos});
                            store(waypoints, list_->count());
                          }});
}

void MapScreen::find(const Destination& destination) {
  const BlockPos feet = blockAt(world_.game().player().body().feet);
  const std::optional<Spot> spot =
      world_.game().terrain().generator().locate(destination, {feet.x, feet.z});
  if (!spot) {
    screens_.open<Question>(
        titleOf(destination),
        QString{"There is none within %L1 blocks. Try again from further away."}.arg(
            Generator::kSearchRadius),
        std::vector<Question::Answer>{{"Go back"}});
    return;
  }
  const Waypoint found{titleOf(destination).toStdString(), spot->feet};
  std::vector<Waypoint> waypoints = world_.waypoints();
  std::erase(waypoints, found);
  waypoints.push_back(found);
  store(waypoints, static_cast<int>(waypoints.size()) - 1);
  map_->centreOn(found.pos);
  list_->setFocus();
}

void MapScreen::store(std::vector<Waypoint> waypoints, int selected) {
  list_->setCurrentRow(-1);
  list_->clear();
  for (const Waypoint& waypoint : waypoints) list_->addItem(QString::fromStdString(waypoint.name));
  world_.setWaypoints(std::move(waypoints));
  list_->setCurrentRow(selected);
  for (QWidget* button : needSelection_) button->setEnabled(selected >= 0);
  map_->update();
}

}  // namespace farfell
