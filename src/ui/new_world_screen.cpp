#include "ui/new_world_screen.h"

#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QRandomGenerator>

#include "ui/map_tiles.h"

namespace farfell {
namespace {

constexpr int kPreviewPixels = 320;
constexpr int kPreviewStride = 16;

Seed randomSeed() { return {QRandomGenerator::global()->bounded(1'000'000'000)}; }

QImage previewOf(Seed seed, const BlockColours& colours, double scale) {
  const Generator generator{seed};
  const Spot spawn = generator.spawn();
  const int fineness = scale > 1 ? 2 : 1;
  const int pixels = kPreviewPixels * fineness;
  const auto first = [](int middle) {
    return (middle / kPreviewStride - kPreviewPixels / 2) * kPreviewStride;
  };
  QImage image = mapImage(
      generator, colours,
      {{first(spawn.feet.x), first(spawn.feet.z)}, kPreviewStride / fineness, pixels, pixels});
  image.setDevicePixelRatio(fineness);
  QPainter painter{&image};
  painter.setRenderHint(QPainter::Antialiasing);
  drawPlayerMark(painter, QPointF{0.5, 0.5} * kPreviewPixels, spawn.yaw);
  return image;
}

}  // namespace

NewWorldScreen::NewWorldScreen(const BlockColours& colours,
                               const std::function<void(const QString&, Seed)>& create)
    : Screen("New world", {720, 0}),
      colours_(colours),
      seed_(new QLineEdit),
      preview_(new QLabel),
      offered_(randomSeed()) {
  QBoxLayout& row = addRow(body());
  QBoxLayout& fields = addColumn(row);
  auto* name = new QLineEdit;
  name->setPlaceholderText("New world");
  fields.addWidget(makeLabel("Name"));
  fields.addWidget(name);
  fields.addWidget(makeLabel("Seed"));
  fields.addWidget(seed_);
  addButton(fields, "Another seed", [this] {
    offered_ = randomSeed();
    seed_->clear();
  });
  addParagraph(fields,
               "A seed is a number or any text. The map shows five kilometres around the place "
               "where you will start.",
               Role::Note);
  fields.addStretch();
  preview_->setFixedSize(kPreviewPixels, kPreviewPixels);
  row.addSpacing(10);
  row.addWidget(preview_);

  const auto confirm = [=, this] {
    const QString typed = name->text().trimmed();
    create(typed.isEmpty() ? name->placeholderText() : typed, seed());
  };
  QBoxLayout& buttons = addButtonRow();
  addButton(buttons, "Create and play", confirm, Role::Primary);
  addButton(buttons, "Cancel", [this] { leave(); });
  for (const QLineEdit* field : {name, seed_})
    connect(field, &QLineEdit::returnPressed, this, confirm);
  name->setFocus();

  follower_.callOnTimeout([this] { followSeed(); });
  follower_.start(50);
  followSeed();
}

Seed NewWorldScreen::seed() const {
  return seed_->text().trimmed().isEmpty() ? offered_ : Seed::fromText(seed_->text().toStdString());
}

void NewWorldScreen::followSeed() {
  seed_->setPlaceholderText(QString::number(offered_.value));
  painter_.finishOne();
  if (painter_.pending() > 0 || std::exchange(previewed_, seed()) == seed()) return;
  painter_.start([this, wanted = seed(), scale = devicePixelRatioF()]() -> Workers::Finish {
    return [this, image = previewOf(wanted, colours_, scale)] {
      preview_->setPixmap(QPixmap::fromImage(image));
    };
  });
}

}  // namespace farfell
