#pragma once

#include <QColor>

class QApplication;

namespace farfell {

inline constexpr QColor kPanelColour{22, 27, 36};
inline constexpr QColor kInkColour{245, 240, 228};
inline constexpr QColor kAccentColour{242, 177, 74};
/// For panels that lie over the game while it is played.
inline constexpr QColor kVeilColour{16, 20, 28, 170};

/// Gives every widget the game's look. A widget picks a variant by its `role` property.
void applyTheme(QApplication& application);

}  // namespace farfell
