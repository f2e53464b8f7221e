#pragma once

#include <atomic>
#include <cstdint>

namespace farfell {

/// Thrown through work that has been cancelled.
struct Cancelled {};

/// How far some long work has come. Any thread may report to it, read it or cancel it.
class Progress {
 public:
  /// Begins a stage of that many steps.
  void expect(std::int64_t steps) {
    done_ = 0;
    steps_ = steps;
  }
  /// Throws Cancelled if the work is no longer wanted.
  void advance(std::int64_t steps = 1) {
    done_ += steps;
    if (cancelled_) throw Cancelled{};
  }
  void cancel() { cancelled_ = true; }

  bool cancelled() const { return cancelled_; }
  /// Of the present stage, from 0 to 1.
  double share() const {
    const std::int64_t steps = steps_;
    return steps > 0 ? static_cast<double>(done_) / static_cast<double>(steps) : 0;
  }

 private:
  std::atomic<std::int64_t> steps_ = 0;
  std::atomic<std::int64_t> done_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace farfell
