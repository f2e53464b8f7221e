#pragma once

#include <QImage>
#include <filesystem>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include <glm/vec4.hpp>

#include "core/progress.h"

namespace farfell {

/// The least and the greatest of some samples.
struct SampleRange {
  float low = std::numeric_limits<float>::infinity();
  float high = -std::numeric_limits<float>::infinity();

  /// Passes over those that are not numbers.
  void take(std::span<const float> samples);
  bool empty() const { return low > high; }
  double span() const { return double{high} - low; }
};

/// A decoded image, the right way up, with its samples as they are stored: no gamma, no profile.
class Raster {
 public:
  /// One number a pixel, such as metres. NaN where there is no data.
  struct Measures {
    QSize size;
    std::vector<float> values;
    std::optional<float> white;  ///< Without it, the range in use runs from black to white.
  };

  explicit Raster(QImage image);
  explicit Raster(Measures measures);

  QSize size() const { return image_.isNull() ? measures_.size : image_.size(); }
  /// Whether it has no colour to speak of, however it is stored.
  bool isGrey() const { return grey_; }

  /// In the file's own units. NaN for a pixel that is wholly transparent, or has no data.
  void brightness(int y, std::span<float> row) const;
  SampleRange range(Progress& progress) const;

  /// sRGB and alpha from 0 to 1, not premultiplied.
  void colours(int y, std::span<glm::vec4> row) const;

 private:
  /// Calls `visit(x, red, green, blue, alpha)` along a row of the image, with integers up to
  /// white_.
  void scan(int y, auto&& visit) const;
  std::span<const float> measured(int y) const;

  QImage image_;  ///< Null if there are measures instead.
  Measures measures_;
  float black_ = 0;
  float white_ = 255;
  bool grey_ = true;
};

/// Throws a Failure whose message completes a sentence that begins with the name of the file.
Raster readRaster(const std::filesystem::path& path, Progress& progress);

}  // namespace farfell
