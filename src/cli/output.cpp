#include "cli/output.h"

#include <unistd.h>

#include <QJsonDocument>
#include <iostream>

namespace farfell {
namespace {

void printLines(const QJsonObject& object, const std::string& indent) {
  for (auto entry = object.begin(); entry != object.end(); ++entry) {
    std::cout << indent << entry.key().toStdString() << ':';
    if (entry->isObject()) {
      std::cout << '\n';
      printLines(entry->toObject(), indent + "  ");
    } else {
      std::cout << ' ' << entry->toVariant().toString().toStdString() << '\n';
    }
  }
}

}  // namespace

void report(const Options& options, const QJsonObject& result) {
  if (!options.json) return printLines(result, "");
  std::cout << QJsonDocument{result}.toJson(QJsonDocument::Compact).toStdString() << '\n';
}

double rounded(double value) { return std::round(value * 1000) / 1000; }

double percentile(std::vector<double> values, int percent) {
  std::ranges::sort(values);
  return rounded(values[(values.size() - 1) * percent / 100]);
}

ProgressLine::~ProgressLine() {
  if (shownPercent_ > 0) std::cerr << "\r\033[K";
}

void ProgressLine::show(double share) {
  const auto percent = static_cast<std::size_t>(100 * share);
  if (percent == shownPercent_ || isatty(STDERR_FILENO) == 0) return;
  shownPercent_ = percent;
  std::cerr << '\r' << task_ << ' ' << percent << "%\033[K";
}

}  // namespace farfell
