#include "ui/theme.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QIcon>
#include <QPalette>

namespace farfell {

void applyTheme(QApplication& application) {
  // Wayland finds the icon through the desktop entry.
  QApplication::setDesktopFileName("farfell");
  QApplication::setWindowIcon(QIcon{":/assets/ui/icon.png"});
  QApplication::setStyle("Fusion");
  QPalette palette{QColor{46, 55, 70}, kPanelColour};
  for (const auto role : {QPalette::WindowText, QPalette::ButtonText, QPalette::Text})
    palette.setColor(role, kInkColour);
  palette.setColor(QPalette::Base, kPanelColour.darker(140));
  palette.setColor(QPalette::PlaceholderText, kInkColour.darker(190));
  palette.setColor(QPalette::Highlight, kAccentColour);
  palette.setColor(QPalette::HighlightedText, kPanelColour);
  QApplication::setPalette(palette);

  QFont font = QApplication::font();
  font.setPixelSize(15);
  QApplication::setFont(font);

  QFile sheet{":/assets/ui/theme.qss"};
  sheet.open(QIODevice::ReadOnly);
  application.setStyleSheet(QString{sheet.readAll()}
                                .replace("@panel", kPanelColour.name())
                                .replace("@ink", kInkColour.name())
                                .replace("@accent", kAccentColour.name()));
}

}  // namespace farfell
