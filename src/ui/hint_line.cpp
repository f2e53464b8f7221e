#include "ui/hint_line.h"

#include <QPainter>

#include "ui/theme.h"

namespace farfell {
namespace {

constexpr double kLine = 26;
constexpr double kPadding = 12;
constexpr double kBetweenUses = 16;
constexpr double kCapPadding = 6;
constexpr double kBetweenWords = 4;
constexpr QColor kCapColour{57, 68, 90};

struct Word {
  enum class Kind : std::uint8_t { Title, Cap, Deed };
  Kind kind;
  QString text;
  QRectF place{};
};

QFont fontOf(Word::Kind kind) {
  QFont font;
  font.setPixelSize(kind == Word::Kind::Title ? 14 : 13);
  font.setBold(kind == Word::Kind::Title);
  return font;
}

/// Lays words out in lines. A group of them is never broken.
class Layout {
 public:
  explicit Layout(double width) : width_(width) {}

  void add(std::vector<Word> group) {
    double length = 0;
    for (Word& word : group) {
      const double padding = word.kind == Word::Kind::Cap ? 2 * kCapPadding : 0;
      word.place = {length, 3,
                    QFontMetricsF{fontOf(word.kind)}.horizontalAdvance(word.text) + padding,
                    kLine - 6};
      length = word.place.right() + kBetweenWords;
    }
    if (pen_.x() > kPadding && pen_.x() + length + kPadding > width_)
      pen_ = {kPadding, pen_.y() + kLine};
    for (Word& word : group) words.emplace_back(word).place.translate(pen_);
    size = size.expandedTo({words.back().place.right() + kPadding, pen_.y() + kLine + 5});
    pen_.rx() += length + kBetweenUses;
  }

  std::vector<Word> words;
  QSizeF size{0, 0};

 private:
  double width_;
  QPointF pen_{kPadding, 5};
};

}  // namespace

QImage paintHint(const Hint& hint, std::optional<double> share, const Bindings& bindings,
                 double width, double scale) {
  const ControlNames names;
  Layout layout{width};
  layout.add({{Word::Kind::Title, QString::fromStdString(hint.title)}});
  for (const auto& [keys, deed] : hint.uses) {
    std::vector<Word> group;
    for (const Hint::Key& key : keys) {
      const Binding binding = std::visit([](auto its) { return Binding{its}; }, key);
      group.push_back({Word::Kind::Cap, names.of(bindings.controlOf(binding))});
    }
    group.push_back({Word::Kind::Deed, QString::fromStdString(deed)});
    layout.add(std::move(group));
  }

  return painted(layout.size + QSizeF{0, share ? 8. : 0.}, scale,
                 [&](QPainter& painter, QRectF area) {
                   painter.drawRoundedRect(area, 8, 8);
                   for (const auto& [kind, text, place] : layout.words) {
                     painter.setPen(Qt::NoPen);
                     painter.setBrush(kCapColour);
                     if (kind == Word::Kind::Cap) painter.drawRoundedRect(place, 4, 4);
                     painter.setFont(fontOf(kind));
                     painter.setPen(kind == Word::Kind::Title ? kAccentColour : kInkColour);
                     painter.drawText(place, Qt::AlignCenter | int{Qt::TextDontClip}, text);
                   }
                   if (!share) return;
                   QRectF bar{kPadding, area.bottom() - 12, area.width() - 2 * kPadding, 4};
                   painter.fillRect(bar, kCapColour);
                   bar.setWidth(bar.width() * *share);
                   painter.fillRect(bar, kAccentColour);
                 });
}

}  // namespace farfell
