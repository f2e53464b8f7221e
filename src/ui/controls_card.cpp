#include "ui/controls_card.h"

#include <QGridLayout>
#include <QLabel>

#include "ui/control_names.h"
#include "ui/widgets.h"

namespace farfell {

QWidget* makeControlsCard(const Bindings& bindings, QWidget& parent) {
  using enum Action;
  const std::vector<std::pair<const char*, std::vector<Binding>>> lines{
      {"Walk", {Forward, Left, Back, Right}},
      {"Jump", {Jump}},
      {"Sprint, sneak", {Sprint, Sneak}},
      {"Fly", {Fly}},
      {"Teleport to where you look", {Teleport}},
      {"Break", {Break}},
      {"Place", {Place}},
      {"Choose a block", {Command::BlockPicker}},
      {"Tools, and import", {Order::Tools}},
      {"Undo, redo", {Order::Undo, Order::Redo}},
      {"Map", {Command::Map}},
      {"Menu, and all keys", {Command::Pause}}};

  auto* card = new QFrame{&parent};
  setRole(*card, Role::Veil);
  card->setAttribute(Qt::WA_TransparentForMouseEvents);
  auto* column = new QVBoxLayout{card};
  column->setContentsMargins(16, 12, 16, 14);
  column->addWidget(makeLabel("Welcome to Farfell", Role::Heading));
  const ControlNames names;
  for (const auto& [deed, keys] : lines) {
    QBoxLayout& row = addRow(*column);
    row.addWidget(makeLabel(deed), 1);
    row.addSpacing(12);
    for (const Binding& key : keys)
      row.addWidget(makeLabel(names.of(bindings.controlOf(key)), Role::Key));
  }
  column->addWidget(makeLabel("Your world is saved as you play.", Role::Note));
  card->move(12, 12);
  card->show();
  return card;
}

}  // namespace farfell
