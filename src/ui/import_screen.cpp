#include "ui/import_screen.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

#include "core/error.h"
#include "core/text.h"
#include "game/tool.h"
#include "ui/ghost_picture.h"

namespace farfell {
namespace {

constexpr QSize kPicture{400, 300};
/// Blocks along the longer side of a photo, until the player says otherwise.
constexpr int kPhotoSide = 128;
constexpr std::size_t kMostListed = 12;

/// The items of the first list, in order.
enum class Use : std::uint8_t { Terrain, Upright, Flat };

/// Each block of a picture as one pixel.
QImage faceOf(const Volume& blocks, const BlockColours& colours, QSize pixels) {
  const BlockPos size = blocks.size();
  const bool flat = size.y == 1;
  const QSize whole{size.x, flat ? size.z : size.y};
  QImage image{whole.scaled(pixels, Qt::KeepAspectRatio).expandedTo({1, 1}), QImage::Format_ARGB32};
  for (int v = 0; v < image.height(); ++v) {
    for (int u = 0; u < image.width(); ++u) {
      const int x = u * whole.width() / image.width();
      const int row = v * whole.height() / image.height();
      const Block block = blocks[flat ? BlockPos{x, 0, row} : BlockPos{x, size.y - 1 - row, 0}];
      const Rgb colour = Rgb::of(flat ? colours.top(block, {}) : colours.side(block, {}));
      image.setPixel(u, v,
                     qRgba(colour.r, colour.g, colour.b, formOf(block) == Form::None ? 0 : 255));
    }
  }
  return image;
}

QImage pictureOf(const Cargo& cargo, const BlockColours& colours, QSize pixels) {
  const auto* blocks = std::get_if<Cargo::Blocks>(&cargo.content);
  if (blocks != nullptr && std::min(cargo.size().y, cargo.size().z) == 1)
    return faceOf(**blocks, colours, pixels);
  return ghostPicture(*ghostOf(cargo), colours, pixels);
}

std::string standIn(const std::string& theirs, const std::string& ours) {
  return theirs + " → " + ours;
}

QString summaryOf(const Cargo& cargo) {
  std::string text = textOfSize(cargo.size()) + " blocks.";
  if (!cargo.substituted.empty())
    text +=
        " Stand-ins for " + counted(std::ssize(cargo.substituted), "kind") + " that Farfell lacks:";
  for (std::size_t n = 0; const auto& [theirs, ours] : cargo.substituted) {
    if (n == kMostListed)
      return QString::fromStdString(text + " and more; point here for them all.");
    text += (n++ == 0 ? " " : ", ") + standIn(theirs, ours);
  }
  return QString::fromStdString(text);
}

/// None if the field is empty. A decimal comma is as good as a point.
template <typename Number>
std::optional<Number> numberIn(const QLineEdit& field, const std::string& name, Number low,
                               Number high) {
  if (field.text().trimmed().isEmpty()) return std::nullopt;
  const auto number = numberFrom<Number>(field.text().replace(',', '.').toStdString());
  if (number && *number >= low && *number <= high) return number;
  if constexpr (std::is_integral_v<Number>)
    throw Failure{name + " must be a whole number from " + std::to_string(low) + " to " +
                  std::to_string(high)};
  throw Failure{name + " must be a number"};
}

}  // namespace

ImportScreen::ImportScreen(std::filesystem::path path, BlockColours colours,
                           std::function<void(Cargo)> take)
    : Screen("Import " + QString::fromStdString(path.filename()), {820, 0}),
      path_(std::move(path)),
      colours_(std::move(colours)),
      picture_(new QLabel),
      bar_(new QProgressBar),
      form_(new QFormLayout),
      use_(new QComboBox),
      palette_(new QComboBox),
      width_(new QLineEdit),
      height_(new QLineEdit),
      sea_(new QLineEdit),
      dither_(new QCheckBox{"Mix blocks for the colours between"}) {
  QBoxLayout& row = addRow(body());
  picture_->setFixedSize(kPicture);
  picture_->setAlignment(Qt::AlignCenter);
  row.addWidget(picture_);
  row.addSpacing(10);
  QBoxLayout& column = addColumn(row);
  addOptions(column);
  summary_ = addParagraph(column, "", Role::Note);
  problem_ = addParagraph(column, "", Role::Warning);
  column.addStretch();
  bar_->setTextVisible(false);
  body().addWidget(bar_);

  QBoxLayout& buttons = addButtonRow();
  const auto place = [this, take = std::move(take)] {
    if (!cargo_) return;
    Cargo cargo = *cargo_;
    leave();
    take(std::move(cargo));
  };
  place_ = addButton(buttons, "Choose where it goes", place, Role::Primary);
  addButton(buttons, "Cancel", [this] { leave(); });
  for (const QLineEdit* field : {width_, height_, sea_})
    connect(field, &QLineEdit::returnPressed, this, place);

  reader_.setSingleShot(true);
  reader_.callOnTimeout([this] { read(); });
  poller_.callOnTimeout([this] {
    bar_->setValue(worker_.pending() > 0 ? qRound(100 * progress_->share()) : 0);
    worker_.finishOne();
  });
  poller_.start(30);
  start([this](Progress& progress) -> Workers::Finish {
    if (!isImage(path_)) return [this] { begin({}); };
    return [this, glance = glanceAtImage(path_, 1, progress)] { begin(glance); };
  });
}

void ImportScreen::addOptions(QBoxLayout& column) {
  column.addLayout(form_);
  use_->addItems({"Terrain", "Upright picture", "Flat picture"});
  palette_->addItems({"The nearest blocks", "Paint"});
  width_->setPlaceholderText("One for each pixel");
  height_->setPlaceholderText(QString::number(ImageOptions{}.height));
  sea_->setPlaceholderText("Automatic");
  coloursButton_ = new QPushButton{"From an image…"};
  form_->addRow("Make it", use_);
  form_->addRow("Blocks wide", width_);
  form_->addRow("Blocks high", height_);
  form_->addRow("Sea at value", sea_);
  form_->addRow("Colours", coloursButton_);
  form_->addRow("Made of", palette_);
  form_->addRow(dither_);
  for (int row = 0; row < form_->rowCount(); ++row) form_->setRowVisible(row, false);

  const auto changed = [this] {
    cargo_.reset();
    reader_.start(250);
  };
  for (const QComboBox* list : {use_, palette_})
    connect(list, &QComboBox::activated, this, changed);
  for (const QLineEdit* field : {width_, height_, sea_})
    connect(field, &QLineEdit::textEdited, this, changed);
  connect(dither_, &QCheckBox::clicked, this, changed);
  connect(coloursButton_, &QPushButton::clicked, this, [this, changed] {
    const QFileInfo chosen{QFileDialog::getOpenFileName(
        this, "Colours for the ground", QString::fromStdString(path_.parent_path()))};
    coloursPath_ = chosen.exists() ? std::optional{chosen.filesystemFilePath()} : std::nullopt;
    coloursButton_->setText(coloursPath_ ? chosen.fileName().replace("&", "&&") : "From an image…");
    changed();
  });
}

void ImportScreen::start(const std::function<Workers::Finish(Progress&)>& work) {
  std::exchange(progress_, std::make_shared<Progress>())->cancel();
  place_->setEnabled(false);
  worker_.start([this, work, progress = progress_]() -> Workers::Finish {
    Workers::Finish finish;
    try {
      finish = work(*progress);
    } catch (const std::exception& error) {
      finish = [this, why = std::string{error.what()}] { showProblem(why); };
    } catch (const Cancelled&) {
      return [] {};
    }
    return [finish, progress] {
      if (!progress->cancelled()) finish();
    };
  });
}

void ImportScreen::begin(const std::optional<ImageGlance>& glance) {
  image_ = glance.has_value();
  palette_->setCurrentIndex(static_cast<int>(image_ ? Palette::Blocks : Palette::Paint));
  if (glance && !glance->grey) {
    use_->setCurrentIndex(static_cast<int>(Use::Upright));
    const QSize fitted = glance->size.scaled(kPhotoSide, kPhotoSide, Qt::KeepAspectRatio);
    if (fitted.width() < glance->size.width())
      width_->setText(QString::number(std::max(fitted.width(), 1)));
  }
  read();
}

ImportOptions ImportScreen::options() const {
  const auto use = static_cast<Use>(use_->currentIndex());
  ImportOptions options{.use = use == Use::Terrain ? ImageUse::Terrain : ImageUse::Picture,
                        .palette = static_cast<Palette>(palette_->currentIndex())};
  ImageOptions& image = options.image;
  image.width = numberIn(*width_, "the width", 1, LandPatch::kLongestSide);
  image.upright = use == Use::Upright;
  image.dither = use != Use::Terrain && dither_->isChecked();
  if (use != Use::Terrain) return options;
  image.height = numberIn(*height_, "the height", 1, kWorldHeight).value_or(image.height);
  image.sea = numberIn(*sea_, "the sea's value", -HUGE_VAL, HUGE_VAL);
  image.colours = coloursPath_;
  return options;
}

void ImportScreen::read() {
  const bool terrain = image_ && static_cast<Use>(use_->currentIndex()) == Use::Terrain;
  for (QWidget* field : std::array<QWidget*, 2>{use_, width_}) form_->setRowVisible(field, image_);
  for (QWidget* field : std::array<QWidget*, 3>{height_, sea_, coloursButton_})
    form_->setRowVisible(field, terrain);
  form_->setRowVisible(dither_, image_ && !terrain);
  form_->setRowVisible(palette_, image_ || QFileInfo{path_}.suffix().toLower() == "vox");
  try {
    start([this, options = options(), pixels = kPicture * devicePixelRatioF()](Progress& progress) {
      const Cargo cargo = readCargo(path_, options, colours_, progress);
      return Workers::Finish{
          [this, cargo, picture = pictureOf(cargo, colours_, pixels)] { show(cargo, picture); }};
    });
  } catch (const Failure& failure) {
    progress_->cancel();
    showProblem(failure.what());
  }
}

void ImportScreen::show(Cargo cargo, const QImage& picture) {
  QPixmap pixmap = QPixmap::fromImage(picture);
  pixmap.setDevicePixelRatio(devicePixelRatioF());
  picture_->setPixmap(pixmap);
  summary_->setText(summaryOf(cargo));
  QStringList lines;
  for (const auto& [theirs, ours] : cargo.substituted)
    lines << QString::fromStdString(standIn(theirs, ours));
  summary_->setToolTip(lines.empty() ? "" : "<qt>" + lines.join(", ").toHtmlEscaped());
  problem_->clear();
  if (!reader_.isActive()) cargo_ = std::move(cargo);
  place_->setEnabled(true);
  if (!std::exchange(shown_, true)) place_->setFocus();
}

void ImportScreen::showProblem(const std::string& problem) {
  picture_->clear();
  summary_->clear();
  problem_->setText(sentence(problem));
  place_->setEnabled(false);
}

}  // namespace farfell
