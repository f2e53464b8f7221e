#include "ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace farfell {
namespace {

QBoxLayout& addBox(QBoxLayout& layout, QBoxLayout::Direction direction) {
  auto* box = new QBoxLayout{direction};
  layout.addLayout(box);
  return *box;
}

}  // namespace

void setRole(QWidget& widget, Role role) {
  constexpr std::array kNames{"",        "panel", "veil",  "title",   "heading", "note",
                              "warning", "key",   "small", "primary", "binding"};
  widget.setProperty("role", kNames[static_cast<int>(role)]);
}

QString sentence(const std::string& message) {
  const QString text = QString::fromStdString(message);
  return text.left(1).toUpper() + text.mid(1);
}

QLabel* makeLabel(const QString& text, Role role) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  setRole(*label, role);
  return label;
}

QLabel* addParagraph(QBoxLayout& layout, const QString& text, Role role) {
  QLabel* label = makeLabel(text, role);
  label->setWordWrap(true);
  layout.addWidget(label);
  return label;
}

QPushButton* addButton(QBoxLayout& layout, const QString& text,
                       const std::function<void()>& pressed, Role role) {
  auto* button = new QPushButton{text};
  button->setAutoDefault(true);
  setRole(*button, role);
  QObject::connect(button, &QPushButton::clicked, button, pressed);
  layout.addWidget(button);
  return button;
}

QBoxLayout& addRow(QBoxLayout& layout) { return addBox(layout, QBoxLayout::LeftToRight); }
QBoxLayout& addColumn(QBoxLayout& layout) { return addBox(layout, QBoxLayout::TopToBottom); }

}  // namespace farfell
