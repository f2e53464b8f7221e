#pragma once

#include <QJsonObject>
#include <string>

#include "cli/options.h"

namespace farfell {

/// Prints a command's result on standard output: as JSON if asked, or else a line for each value.
void report(const Options& options, const QJsonObject& result);

/// Rounded to three decimals, for a report.
double rounded(double value);

/// Of some values, rounded.
double percentile(std::vector<double> values, int percent);

/// Shows how far some work has come on standard error, if that is a terminal.
class ProgressLine {
 public:
  explicit ProgressLine(std::string task) : task_(std::move(task)) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(double share);
  void show(std::size_t done, std::size_t total) {
    show(static_cast<double>(done) / static_cast<double>(total));
  }

 private:
  std::string task_;
  std::size_t shownPercent_ = 0;
};

}  // namespace farfell
