#include "ui/destination_screen.h"

#include <QLabel>
#include <QPushButton>

namespace farfell {

DestinationScreen::DestinationScreen(const std::function<void(const Destination&)>& chosen)
    : Screen("Find the nearest", {760, 0}) {
  constexpr int kColumns = 5;
  const auto offer = [&](const char* heading, std::size_t kind) {
    body().addWidget(makeLabel(heading, Role::Heading));
    QBoxLayout* row = nullptr;
    for (const Destination& destination : allDestinations()) {
      if (destination.index() != kind) continue;
      if (row == nullptr || row->count() == kColumns) row = &addRow(body());
      addButton(*row, titleOf(destination), [=, this] { leave(), chosen(destination); });
      row->setStretch(row->count() - 1, 1);
    }
    while (row != nullptr && row->count() < kColumns) row->addWidget(new QWidget, 1);
  };
  offer("Biome", Destination{Biome{}}.index());
  offer("Landmark", Destination{Feature{}}.index());
  addButton(addButtonRow(), "Go back", [this] { leave(); });
  findChild<QPushButton*>()->setFocus();
}

QString titleOf(const Destination& destination) {
  return sentence(std::string{nameOf(destination)}).replace('_', ' ');
}

}  // namespace farfell
