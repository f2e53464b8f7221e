#pragma once

#include <QJsonObject>
#include <string>

#include "cli/options.h"

namespace farfell {

/// Prints a command's result on standard output: as JSON if asked, or else a line for each value.
void report(const Options& options, const QJsonObject& result);

/// Rounded to three decimals, for a report.
double rounded(double value);

/// Shows how far some work has come on standard error, if that is a terminal.
class Progress {
 public:
  explicit Progress(std::string task) : task_(std::move(task)) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(std::size_t done, std::size_t total);

 private:
  std::string task_;
  std::size_t shownPercent_ = 0;
};

}  // namespace farfell
