#pragma once

#include <QString>
#include <functional>

class QBoxLayout;
class QLabel;
class QPushButton;
class QWidget;

// Small makers of widgets in the game's style. Each belongs to the layout that it is added to.
namespace farfell {

/// One of the variants in assets/ui/theme.qss.
enum class Role : std::uint8_t {
  Plain,
  Panel,
  Veil,
  Title,
  Heading,
  Note,
  Warning,
  Key,
  Small,
  Primary,
  Binding
};

void setRole(QWidget& widget, Role role);

/// A message, with a capital letter.
QString sentence(const std::string& message);

/// Its text is never read as markup.
QLabel* makeLabel(const QString& text, Role role = Role::Plain);
/// The same, over as many lines as it needs.
QLabel* addParagraph(QBoxLayout& layout, const QString& text, Role role = Role::Plain);

/// Enter presses it as Space does.
QPushButton* addButton(QBoxLayout& layout, const QString& text,
                       const std::function<void()>& pressed, Role role = Role::Plain);
QBoxLayout& addRow(QBoxLayout& layout);
QBoxLayout& addColumn(QBoxLayout& layout);

}  // namespace farfell
